/** What the server prints at start: where it is, and what to do next. It never prints the token. */
import { isIPv6 } from "node:net";
import { hostname } from "node:os";
import { version } from "../../../package.json";
import { cliCommand, NPX } from "./cli-package.ts";

interface Setup {
  host: string;
  port: number;
  dataDir: string;
  databaseUrl?: string;
  local: boolean;
  tokenFile?: string;
}

const EVERYWHERE = ["0.0.0.0", "::"];
const LOOPBACK = /^(localhost|127\..*|::1)$/;

function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

export function localUrl(host: string, port: number): string {
  return urlOf(EVERYWHERE.includes(host) ? "127.0.0.1" : host, port);
}

/** npx and bunx send even a loopback address to the proxy, and each prefers another spelling of the exception. */
function pastProxy(url: string): string {
  const proxied = Object.entries(process.env).some(([name, value]) => /^https?_proxy$/i.test(name) && value);
  const { hostname: host } = new URL(url);
  return proxied ? `NO_PROXY="${host}" no_proxy="${host}" ` : "";
}

export function welcome({ host, port, dataDir, databaseUrl, local, tokenFile }: Setup): string {
  const here = localUrl(host, port);
  const closed = LOOPBACK.test(host);
  const outside = urlOf(closed || EVERYWHERE.includes(host) ? hostname() : host, port);
  return `
Downlink ${version} is listening on ${here}

  Archive      ${databaseUrl ? "the PostgreSQL of DATABASE_URL" : dataDir}
  Admin token  ${tokenFile ?? "from DOWNLINK_ADMIN_TOKEN"}
  This machine ${local ? 'is archived as "localhost", and kept current' : "is left alone (--no-local)"}

Search from this machine:
  ${tokenFile ? "" : `DOWNLINK_SERVER=${here} DOWNLINK_TOKEN=<admin token> `}${pastProxy(here)}${cliCommand(here)} search --all "some words"

Push from another machine${closed ? ", once this server is started with --host 0.0.0.0" : ""}:
  DOWNLINK_TOKEN=<admin token> ${cliCommand(outside)} push --server "${outside}"

With Bun, write bunx in place of ${NPX}.

`;
}
