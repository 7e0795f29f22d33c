/** Kinds of credential, by their issuers' shapes. Nothing here is derived from Downlink's own rules. */
export interface Kind {
  /** What it is usually called in an environment. */
  variable: string;
  /** `{alphabet:length}` stands for random characters, which are the secret part. */
  shape: string;
  /** `token`: says what it is. `opaque` and `password`: only their surroundings do. `document`: stands alone. */
  form: "token" | "opaque" | "password" | "document";
  source: string;
}

/** https://github.com/gitleaks/gitleaks/blob/master/config/gitleaks.toml */
const GITLEAKS = "gitleaks";
const GITHUB = "https://github.blog/changelog/2021-03-31-authentication-token-format-updates-are-generally-available";
/** Written by a model from what it knows of the issuer's keys, and not checked against a document. */
const RECALLED = "recalled";

const group = (form: Kind["form"], source: string, shapes: Record<string, string>): Kind[] =>
  Object.entries(shapes).map(([variable, shape]) => ({ variable, shape, form, source }));

const UUID = "{hex:8}-{hex:4}-{hex:4}-{hex:4}-{hex:12}";
const pem = (label: string, lead: string, lines: number, width = 64) =>
  `-----BEGIN ${label}-----\n${lead}${`{base64:${width}}\n`.repeat(lines)}{base64:22}==\n-----END ${label}-----`;

export const KINDS: Kind[] = [
  ...group("token", GITHUB, {
    GITHUB_TOKEN: "ghp_{alnum:36}",
    GH_OAUTH_TOKEN: "gho_{alnum:36}",
    GH_APP_TOKEN: "ghs_{alnum:36}",
    GH_REFRESH_TOKEN: "ghr_{alnum:36}",
  }),
  ...group("token", GITLEAKS, {
    GH_PAT: "github_pat_{alnum:22}_{alnum:59}",
    GITLAB_TOKEN: "glpat-{url:20}",
    GITLAB_RUNNER_TOKEN: "glrt-{url:20}",
    GITLAB_DEPLOY_TOKEN: "gldt-{url:20}",
    GITLAB_TRIGGER_TOKEN: "glptt-{hex:40}",
    ANTHROPIC_API_KEY: "sk-ant-api03-{url:93}AA",
    ANTHROPIC_ADMIN_KEY: "sk-ant-admin01-{url:93}AA",
    OPENAI_API_KEY: "sk-proj-{url:74}T3BlbkFJ{url:74}",
    OPENAI_KEY: "sk-{alnum:20}T3BlbkFJ{alnum:20}",
    PERPLEXITY_API_KEY: "pplx-{alnum:48}",
    HF_TOKEN: "hf_{letters:34}",
    AWS_ACCESS_KEY_ID: "AKIA{base32:16}",
    AWS_BEARER_TOKEN_BEDROCK: "ABSK{base64:128}",
    GOOGLE_API_KEY: "AIza{url:35}",
    AZURE_CLIENT_SECRET: "{alnum:3}8Q~{url:34}",
    ALIBABA_ACCESS_KEY: "LTAI{alnum:20}",
    DIGITALOCEAN_TOKEN: "dop_v1_{hex:64}",
    HEROKU_API_KEY: "HRKU-AA{url:58}",
    FLY_API_TOKEN: "fm2_{base64:160}",
    OPENSHIFT_TOKEN: "sha256~{url:43}",
    DATABRICKS_TOKEN: "dapi{hex:32}",
    PLANETSCALE_PASSWORD: "pscale_pw_{url:43}",
    VAULT_TOKEN: "hvs.{url:95}",
    TFE_TOKEN: "{alnum:14}.atlasv1.{alnum:67}",
    PULUMI_ACCESS_TOKEN: "pul-{hex:40}",
    DOPPLER_TOKEN: "dp.pt.{alnum:43}",
    OP_SERVICE_ACCOUNT_TOKEN: "ops_eyJ{base64:260}",
    SOPS_AGE_KEY: "AGE-SECRET-KEY-1{bech32:58}",
    NPM_TOKEN: "npm_{alnum:36}",
    PYPI_TOKEN: "pypi-AgEIcHlwaS5vcmc{url:150}",
    GEM_HOST_API_KEY: "rubygems_{hex:48}",
    ARTIFACTORY_API_KEY: "AKCp{alnum:69}",
    SLACK_BOT_TOKEN: "xoxb-{digits:12}-{digits:13}-{alnum:24}",
    SLACK_USER_TOKEN: "xoxp-{digits:12}-{digits:12}-{digits:13}-{hex:32}",
    SLACK_APP_TOKEN: "xapp-1-A{base32:10}-{digits:13}-{hex:64}",
    DISCORD_BOT_TOKEN: "MTI{alnum:23}.G{url:5}.{url:38}",
    TELEGRAM_BOT_TOKEN: "7201534986:AA{url:33}",
    STRIPE_SECRET_KEY: "sk_live_{alnum:99}",
    STRIPE_RESTRICTED_KEY: "rk_test_{alnum:24}",
    SQUARE_ACCESS_TOKEN: "sq0atp-{url:22}",
    SHOPIFY_ACCESS_TOKEN: "shpat_{hex:32}",
    SENDGRID_API_KEY: "SG.{url:22}.{url:43}",
    BREVO_API_KEY: "xkeysib-{hex:64}-{alnum:16}",
    TWILIO_API_KEY: "SK{hex:32}",
    ATLASSIAN_API_TOKEN: "ATATT3{url:177}={hex:8}",
    LINEAR_API_KEY: "lin_api_{alnum:40}",
    NOTION_TOKEN: "ntn_{digits:11}{alnum:35}",
    AIRTABLE_TOKEN: "pat{alnum:14}.{hex:64}",
    POSTMAN_API_KEY: "PMAK-{hex:24}-{hex:34}",
    SENTRY_AUTH_TOKEN: "sntryu_{hex:64}",
    GRAFANA_TOKEN: "glsa_{alnum:32}_{hex:8}",
    GRAFANA_CLOUD_TOKEN: "glc_{base64:120}",
    NEW_RELIC_API_KEY: "NRAK-{base32:27}",
    DYNATRACE_TOKEN: "dt0c01.{base32:24}.{base32:64}",
    SONAR_TOKEN: "squ_{hex:40}",
    ID_TOKEN: "eyJhbGciOiJIUzI1NiJ9.eyJ{url:80}.{url:43}",
  }),
  ...group("token", RECALLED, {
    GOOGLE_CLIENT_SECRET: "GOCSPX-{url:28}",
    GOOGLE_ACCESS_TOKEN: "ya29.{url:160}",
    STRIPE_WEBHOOK_SECRET: "whsec_{alnum:32}",
    GROQ_API_KEY: "gsk_{alnum:52}",
    OPENROUTER_API_KEY: "sk-or-v1-{hex:64}",
    DOCKER_TOKEN: "dckr_pat_{url:27}",
    SUPABASE_ACCESS_TOKEN: "sbp_{hex:40}",
  }),
  ...group("opaque", GITLEAKS, {
    CLOUDFLARE_API_TOKEN: "{url:40}",
    ALGOLIA_ADMIN_KEY: "{hex:32}",
    DD_APP_KEY: "{hex:40}",
    CO_API_KEY: "{alnum:40}",
    OKTA_API_TOKEN: "00{url:40}",
    SNYK_TOKEN: UUID,
    MAILCHIMP_API_KEY: "{hex:32}-us14",
    MAILGUN_API_KEY: "key-{hex:32}",
    PLAID_SECRET: "{hex:30}",
  }),
  ...group("opaque", RECALLED, {
    AWS_SECRET_ACCESS_KEY: "{base64:40}",
    AWS_SESSION_TOKEN: "IQoJb3JpZ2luX2Vj{base64:600}",
    AZURE_STORAGE_KEY: "{base64:86}==",
    TWILIO_AUTH_TOKEN: "{hex:32}",
    SECRET_KEY_BASE: "{hex:128}",
  }),
  ...group("password", "what password managers make", {
    DB_PASSWORD: "{alnum:16}",
    SMTP_PASS: "{alnum:1}{symbols:18}{alnum:1}",
    MYSQL_PWD: "{letters:14}",
  }),
  ...group("document", "RFC 7468", {
    PKCS8_PRIVATE_KEY: pem("PRIVATE KEY", "", 25),
    ENCRYPTED_PRIVATE_KEY: pem("ENCRYPTED PRIVATE KEY", "", 27),
  }),
  ...group("document", GITLEAKS, {
    RSA_PRIVATE_KEY: pem("RSA PRIVATE KEY", "", 49),
    EC_PRIVATE_KEY: pem("EC PRIVATE KEY", "", 2),
    SSH_PRIVATE_KEY: pem("OPENSSH PRIVATE KEY", "", 5, 70),
    PGP_PRIVATE_KEY: pem("PGP PRIVATE KEY BLOCK", "\n", 50),
    SLACK_WEBHOOK_URL: "https://hooks.slack.com/services/T01ABCDEF/B01ABCDEF/{alnum:24}",
    TEAMS_WEBHOOK_URL: "https://acme.webhook.office.com/webhookb2/team@tenant/IncomingWebhook/{hex:32}/owner",
  }),
];
