import type { Kind } from "./kinds.ts";

/** A way in which people and programs write a secret down. */
export interface Setting {
  name: string;
  write(value: string, variable: string): string;
}

const camel = (variable: string) => variable.toLowerCase().replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const kebab = (variable: string) => variable.toLowerCase().replaceAll("_", "-");
const list = (writers: Record<string, Setting["write"]>): Setting[] =>
  Object.entries(writers).map(([name, write]) => ({ name, write }));

const NAMED = list({
  ".env": (value, variable) => `PORT=3000\n${variable}=${value}\nDEBUG=false`,
  "shell export": (value, variable) => `export ${variable}='${value}' && npm start`,
  YAML: (value, variable) => `service:\r\n  ${variable.toLowerCase()}: ${value}\r\n  replicas: 2`,
  JSON: (value, variable) => JSON.stringify({ region: "eu", [camel(variable)]: value }, null, 2),
  code: (value, variable) => `const ${camel(variable)} = "${value}";`,
  flag: (value, variable) => `deploy --${kebab(variable)} '${value}' --yes`,
  "Kubernetes env": (value, variable) => `env:\n  - name: ${variable}\n    value: "${value}"`,
  XML: (value, variable) => `<${camel(variable)}>${value}</${camel(variable)}>`,
});

const SENT = list({
  "URL query": (value) => `GET https://api.acme.test/v1/items?api_key=${encodeURIComponent(value)}&page=2`,
  "bearer header": (value) => `curl -H "Authorization: Bearer ${value}" https://api.acme.test/v1/me`,
  "key header": (value) => `> Host: api.acme.test\n> X-Api-Key: ${value}\n> Accept: */*`,
  cookie: (value) => `Cookie: theme=dark; session=${value}; lang=en`,
});

const SIGNED_IN = list({
  "URL user": (value) => `postgres://app:${encodeURIComponent(value)}@db.acme.test:5432/shop`,
  "curl user": (value) => `curl -u 'deploy:${value}' https://ci.acme.test/job`,
});

const TYPED = list({
  "connection string": (value) => `Server=db.acme.test;User Id=app;Password=${value};Encrypt=true`,
  mysql: (value) => `mysql -h db.acme.test -u root -p'${value}' shop`,
  SQL: (value) => `CREATE ROLE app WITH LOGIN PASSWORD '${value}';`,
  netrc: (value) => `machine git.acme.test login deploy password ${value}`,
});

const BARE = list({
  prose: (value) => `Try again with ${value} and tell me what happens.`,
  "own line": (value) => `Created:\n${value}\nDone`,
});

const EMBEDDED = list({
  "quoted .env": (value, variable) => `${variable}="${value.replaceAll("\n", "\\n")}"`,
  "YAML block": (value, variable) => `${variable.toLowerCase()}: |\n  ${value.replaceAll("\n", "\n  ")}\nport: 22`,
  "JSON field": (value) => JSON.stringify({ type: "service_account", value }),
});

export const SETTINGS: Record<Kind["form"], Setting[]> = {
  token: [...NAMED, ...SENT, ...SIGNED_IN, ...BARE],
  opaque: [...NAMED, ...SENT, ...SIGNED_IN],
  password: [...NAMED, ...SIGNED_IN, ...TYPED],
  document: [...BARE, ...EMBEDDED],
};
