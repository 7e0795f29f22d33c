import type { TokenShape } from "./token-rule.ts";

/** Lengths are looser than today's where a prefix is unmistakable, because issuers lengthen their tokens. */
export const PROVIDER_TOKENS: TokenShape[] = [
  // Downlink's tokens and invitations
  ["dlk_ dli_", /[\w-]{43,255}/y, "dlk_<url:43>"],
  // JSON Web Tokens, signed or encrypted
  ["eyJ", /[\w-]{10,500}\.[\w.-]{10,14000}[\w-]/y, "eyJ<url:33>.eyJ<url:90>.<url:43>"],
  // PEM private keys in base64 once more, as Kubernetes keeps them: RSA, EC, PKCS #8, OpenSSH
  [
    "LS0tLS1CRUdJTiB",
    /(?:SU0EgUFJJ|FQyBQUklW|QUklWQVRF|PUEVOU1NI)[A-Za-z0-9+/]{40,14000}={0,2}/y,
    "LS0tLS1CRUdJTiBSU0EgUFJJ<b64:900>",
  ],

  // Anthropic; OpenAI; OpenRouter, DeepSeek and the others that follow its form
  ["sk-ant-", /[a-z]{2,8}\d\d-[\w-]{20,400}/y, "sk-ant-api03-<url:93>AA"],
  ["sk-proj- sk-svcacct- sk-admin-", /[\w-]{32,400}/y, "sk-proj-<url:156>"],
  ["sk-", /[\w-]{20,400}/y, "sk-or-v1-<hex:64>"],
  // Hugging Face, Groq, xAI, Perplexity, Replicate, NVIDIA, Cerebras, Pinecone, LangSmith, Tavily
  ["hf_ api_org_", /[A-Za-z0-9]{30,64}/y, "hf_<alnum:34>"],
  ["gsk_", /[A-Za-z0-9]{40,64}/y, "gsk_<alnum:52>"],
  ["xai-", /[A-Za-z0-9]{60,120}/y, "xai-<alnum:80>"],
  ["pplx-", /[A-Za-z0-9]{40,64}/y, "pplx-<alnum:48>"],
  ["r8_", /[A-Za-z0-9]{35,40}/y, "r8_<alnum:37>"],
  ["nvapi-", /[\w-]{60,100}/y, "nvapi-<url:64>"],
  ["csk-", /[a-z0-9]{40,64}/y, "csk-<hex:48>"],
  ["pcsk_", /\w{50,100}/y, "pcsk_<alnum:6>_<alnum:63>"],
  ["lsv2_", /(?:pt|sk)_\w{32,64}/y, "lsv2_pt_<hex:32>_<hex:10>"],
  ["tvly-", /(?:dev-|prod-)?[A-Za-z0-9]{30,64}/y, "tvly-dev-<alnum:32>"],

  // GitHub, GitLab, Atlassian, Bitbucket, Sourcegraph, CircleCI, Buildkite
  ["ghp_ gho_ ghu_ ghs_ ghr_", /[A-Za-z0-9]{30,255}/y, "ghp_<alnum:36>"],
  ["github_pat_", /\w{50,255}/y, "github_pat_<alnum:22>_<alnum:59>"],
  [
    "glpat- gldt- glrt- glptt- glcbt- glft- gloas- glsoat- glimt- glagent- GR1348941",
    /[\w-]{20,300}(?:\.[0-9a-z]{2}\.[0-9a-z]{9})?/y,
    "glpat-<url:20>",
  ],
  ["ATATT3 ATCTT3", /[\w=-]{100,400}/y, "ATATT3<url:177>=<HEX:8>"],
  ["ATBB", /[A-Za-z0-9]{32}/y, "ATBB<alnum:24><HEX:8>"],
  ["sgp_", /\w{40,64}/y, "sgp_<hex:16>_<hex:40>"],
  ["CCIPAT_ CCIPRJ_", /\w{40,80}/y, "CCIPAT_<alnum:22>_<hex:40>"],
  ["bkua_", /[A-Za-z0-9]{40,64}/y, "bkua_<hex:40>"],

  // npm, PyPI, RubyGems, NuGet, Docker Hub, JFrog
  ["npm_", /[A-Za-z0-9]{36,64}/y, "npm_<alnum:36>"],
  ["pypi-AgE", /[\w-]{50,1000}/y, "pypi-AgEIcHlwaS5vcmc<url:150>"],
  ["rubygems_", /[0-9a-f]{48}/y, "rubygems_<hex:48>"],
  ["oy2", /[a-z0-9]{43}/y, "oy2<hex:43>"],
  ["dckr_pat_ dckr_oat_", /[\w-]{24,64}/y, "dckr_pat_<url:27>"],
  ["AKCp", /[A-Za-z0-9]{69}/y, "AKCp<alnum:69>"],

  // AWS key ids and Bedrock keys; Google API keys, OAuth clients, access and refresh tokens; Alibaba
  ["AKIA ASIA ABIA ACCA", /[A-Z0-9]{16}/y, "AKIA<HEX:16>"],
  ["ABSK", /[A-Za-z0-9+/]{100,300}={0,2}/y, "ABSK<b64:128>"],
  ["AIza", /[\w-]{35}/y, "AIza<url:35>"],
  ["GOCSPX-", /[\w-]{24,40}/y, "GOCSPX-<url:28>"],
  ["ya29.", /(?:[a-z]\.)?[\w-]{30,2048}/y, "ya29.<url:160>"],
  ["1//0", /[\w-]{40,300}/y, "1//0<url:100>"],
  ["LTAI", /[A-Za-z0-9]{16,20}/y, "LTAI<alnum:20>"],
  // DigitalOcean, Heroku, Fly.io, Netlify, Vercel, Supabase, PlanetScale, Databricks, Tailscale, Pulumi
  ["dop_v1_ doo_v1_ dor_v1_", /[0-9a-f]{64}/y, "dop_v1_<hex:64>"],
  ["HRKU-", /[\w-]{36,100}/y, "HRKU-<url:60>"],
  ["fm2_ fo1_", /[\w+/=-]{40,2000}/y, "fm2_<b64:300>"],
  ["nfp_", /[A-Za-z0-9]{36,40}/y, "nfp_<alnum:36>"],
  ["vcp_ vck_", /[A-Za-z0-9]{24,80}/y, "vcp_<alnum:56>"],
  ["sbp_", /[0-9a-f]{40}/y, "sbp_<hex:40>"],
  ["sb_secret_", /[\w-]{24,64}/y, "sb_secret_<url:31>"],
  ["pscale_tkn_ pscale_pw_ pscale_oauth_", /[\w-]{32,64}/y, "pscale_tkn_<url:43>"],
  ["dapi", /[0-9a-f]{32}(?:-\d)?/y, "dapi<hex:32>"],
  ["tskey-", /[a-z]{3,8}-[A-Za-z0-9]{8,20}-[A-Za-z0-9]{20,64}/y, "tskey-auth-<alnum:12>-<alnum:32>"],
  ["pul-", /[0-9a-f]{40}/y, "pul-<hex:40>"],
  // Vault, Doppler, 1Password, age
  ["hvs. hvb. hvr.", /[\w-]{24,600}/y, "hvs.<url:90>"],
  ["dp.pt. dp.st. dp.sa. dp.ct.", /(?:[\w-]{1,35}\.)?[A-Za-z0-9]{40,44}/y, "dp.st.dev.<alnum:43>"],
  ["ops_eyJ", /[\w+/=-]{100,4000}/y, "ops_eyJ<b64:600>"],
  ["AGE-SECRET-KEY-1", /[A-Z0-9]{58}/y, "AGE-SECRET-KEY-1<HEX:58>"],

  // Stripe, Square, Shopify, Braintree
  ["sk_live_ sk_test_ rk_live_ rk_test_", /[A-Za-z0-9]{16,255}/y, "sk_live_<alnum:99>"],
  ["whsec_", /[A-Za-z0-9+/]{24,100}={0,2}/y, "whsec_<alnum:32>"],
  ["sq0atp- sq0csp-", /[\w-]{22,64}/y, "sq0csp-<url:43>"],
  ["shpat_ shpca_ shppa_ shpss_", /[0-9a-fA-F]{32}/y, "shpat_<hex:32>"],
  ["access_token$production$", /[a-z0-9]{16}\$[0-9a-f]{32}/y, "access_token$production$<hex:16>$<hex:32>"],

  // Slack, SendGrid, Mailgun, Brevo, Resend, Meta
  [
    "xoxb- xoxp- xoxa- xoxr- xoxs- xoxc- xoxe- xapp-",
    /\d[A-Za-z0-9-]{18,400}/y,
    "xoxb-<digit:12>-<digit:13>-<alnum:24>",
  ],
  ["SG.", /[\w-]{20,24}\.[\w-]{39,50}/y, "SG.<url:22>.<url:43>"],
  ["key-", /[0-9a-f]{32}/y, "key-<hex:32>"],
  ["xkeysib- xsmtpsib-", /[0-9a-f]{64}-[A-Za-z0-9]{16}/y, "xkeysib-<hex:64>-<alnum:16>"],
  ["re_", /[A-Za-z0-9]{8}_[A-Za-z0-9]{24}/y, "re_<alnum:8>_<alnum:24>"],
  // Linear, Notion, Figma, Postman, HubSpot, Mapbox
  ["lin_api_ lin_oauth_", /[A-Za-z0-9]{40,64}/y, "lin_api_<alnum:40>"],
  ["ntn_ secret_", /[A-Za-z0-9]{43,50}/y, "ntn_<digit:11><alnum:35>"],
  ["figd_", /[\w-]{40,64}/y, "figd_<url:40>"],
  ["PMAK-", /[0-9a-f]{24}-[0-9a-f]{34}/y, "PMAK-<hex:24>-<hex:34>"],
  ["pat-na1- pat-eu1-", /[0-9a-f-]{36}/y, "pat-na1-<hex:8>-<hex:4>-<hex:4>-<hex:4>-<hex:12>"],
  ["sk.eyJ", /[\w-]{30,400}\.[\w-]{20,40}/y, "sk.eyJ<url:70>.<url:22>"],
  // Sentry, Grafana, New Relic, Dynatrace, SonarQube, PostHog
  ["sntrys_ sntryu_", /[\w+/=]{60,400}/y, "sntryu_<hex:64>"],
  ["glsa_ glc_", /[\w+/=]{32,400}/y, "glsa_<alnum:32>_<hex:8>"],
  ["NRAK-", /[A-Z0-9]{27}/y, "NRAK-<HEX:27>"],
  ["dt0c01.", /[A-Z0-9]{24}\.[A-Z0-9]{64}/y, "dt0c01.<HEX:24>.<HEX:64>"],
  ["squ_ sqp_ sqa_", /[0-9a-f]{40}/y, "squ_<hex:40>"],
  ["phx_", /[A-Za-z0-9]{40,64}/y, "phx_<alnum:47>"],
];
