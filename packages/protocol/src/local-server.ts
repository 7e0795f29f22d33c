/** How a server tells the CLI on its own machine where it listens. */
import { homedir } from "node:os";
import { join } from "node:path";

export interface LocalServer {
  url: string;
  /** Valid for `url` alone: it must never be sent anywhere else. */
  token: string;
  /** The server ingests this machine's transcripts as `localhost`. */
  ingestsLocal: boolean;
}

export function configFolder(): string {
  return join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "downlink");
}

export function localServerFile(): string {
  return join(configFolder(), "local-server.json");
}
