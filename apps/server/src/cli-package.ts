/** The CLI as an npm package, which the build puts beside the server. */
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { isUnencrypted } from "@downlink/protocol/loopback";
import { version } from "../../../package.json";

export const cliPackage = readFileSync(new URL("cli.tgz", import.meta.url));

/** npx and bunx cache by URL, so the URL names the build. */
const BUILD = `${version}-${createHash("sha256").update(cliPackage).digest("hex").slice(0, 8)}`;

/** From version 12, npm takes a package from a URL only when it is told that it may. */
export const NPX = "npx -y --allow-remote=root";

/** Runs the CLI of the server at `url` on a machine that has only Node. */
export function cliCommand(url: string): string {
  return `${NPX} "agent-downlink@${url}/cli.tgz?v=${BUILD}"`;
}

export function setupCommand(url: string, invitation: string): string {
  return `${cliCommand(url)} setup ${invitation} --server "${url}"${isUnencrypted(url) ? " --allow-http" : ""}`;
}
