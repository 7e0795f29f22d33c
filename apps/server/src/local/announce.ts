import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { configFolder, type LocalServer, localServerFile } from "@downlink/protocol/local-server";

/** Lets the CLI on this machine find the server with no settings. */
export function announce(server: LocalServer): void {
  mkdirSync(configFolder(), { recursive: true, mode: 0o700 });
  const draft = `${localServerFile()}.${process.pid}`;
  writeFileSync(draft, `${JSON.stringify(server, null, 2)}\n`, { mode: 0o600 });
  renameSync(draft, localServerFile());
}
