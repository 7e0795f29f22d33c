import { readFileSync } from "node:fs";
import { unescape as percentDecode } from "node:querystring";
import { DEFAULT_PORT } from "@downlink/protocol/limits";
import { type LocalServer, localServerFile } from "@downlink/protocol/local-server";
import { Option } from "commander";

export interface Connection {
  /** Holds no credential, so it may be printed, and has no trailing slash. */
  url: string;
  token?: string;
  /** The server runs on this machine and ingests its transcripts by itself. */
  ingestsLocal: boolean;
}

export function serverOption(): Option {
  return new Option("-s, --server <url>", "the server (default: DOWNLINK_SERVER, else the one on this machine)");
}

/** Where to connect and with which token: from the flag, else the environment, else the server on this machine. */
export function resolveConnection(server: string | undefined, env: NodeJS.ProcessEnv = process.env): Connection {
  const local = readLocalServer();
  const address = parseAddress(server ?? (env.DOWNLINK_SERVER || local?.url || `http://127.0.0.1:${DEFAULT_PORT}`));
  const own = local && parseAddress(local.url).url;
  const token = address.token || env.DOWNLINK_TOKEN?.trim() || (address.url === own ? local?.token : undefined);
  if (token && !/^[ -~]+$/.test(token))
    throw new Error("The token holds a character that no token has. Copy it again.");
  // `localhost` may resolve to another listener, so it earns the machine id but not the token.
  const isLocal = address.url === own || address.url.replace("//localhost:", "//127.0.0.1:") === own;
  return { url: address.url, token, ingestsLocal: isLocal && local?.ingestsLocal === true };
}

export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

function parseAddress(text: string): { url: string; token: string } {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // The text is never quoted back, since it may hold a token.
  if (!url || !/^https?:$/.test(url.protocol) || `${url.pathname}${url.search}${url.hash}`.includes("@")) {
    throw new Error(`The server's address must look like http://host:${DEFAULT_PORT} or https://TOKEN@host.`);
  }
  return { url: url.origin + url.pathname.replace(/\/+$/, ""), token: percentDecode(url.password || url.username) };
}

function readLocalServer(): LocalServer | undefined {
  try {
    const local: LocalServer = JSON.parse(readFileSync(localServerFile(), "utf8"));
    return URL.canParse(local.url) ? local : undefined;
  } catch {
    // No server has run here, or its note is damaged and its next start will write it again.
    return undefined;
  }
}
