import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import type { Machine } from "@downlink/protocol";
import { LOCAL_MACHINE } from "@downlink/protocol/limits";
import { configFolder } from "@downlink/protocol/local-server";
import { InvalidArgumentError, Option } from "commander";
import type { Connection } from "./connection.ts";

export function machineOption(): Option {
  const description = "this machine's name in the archive (default: its host name at the first push)";
  return new Option("-m, --machine <id>", description).argParser((id) => {
    if (id.trim() === "" || id.length > 200) throw new InvalidArgumentError("Give 1 to 200 characters.");
    return id;
  });
}

export function identifyMachine(id: string | undefined, connection: Connection): Machine {
  return { id: id ?? (connection.ingestsLocal ? LOCAL_MACHINE : firstHostname()), hostname: hostname() };
}

/** A laptop's host name changes with its network, and a new id would send everything again. */
function firstHostname(): string {
  const file = join(configFolder(), "machine-id");
  try {
    mkdirSync(configFolder(), { recursive: true, mode: 0o700 });
    writeFileSync(file, `${hostname()}\n`, { flag: "wx" });
  } catch {
    // Remembered already, or the folder is read-only, which must not stop a push.
  }
  try {
    return readFileSync(file, "utf8").trim() || hostname();
  } catch {
    return hostname();
  }
}
