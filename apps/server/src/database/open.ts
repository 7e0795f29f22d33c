import type { Logger } from "pino";
import type { Limits } from "../limits/limits.ts";
import type { Database } from "./database.ts";
import { openEmbedded } from "./embedded/open.ts";
import { openPostgres } from "./postgres.ts";

export interface DatabaseOptions {
  dataDir: string;
  databaseUrl?: string;
  limits: Limits;
  log: Logger;
  onBroken(error: Error): void;
}

/** Only PostgreSQL limits a statement's time: PGlite accepts the setting, but no timer can interrupt it. */
export function openDatabase({ databaseUrl, dataDir, limits, log, onBroken }: DatabaseOptions): Promise<Database> {
  return databaseUrl ? openPostgres(databaseUrl, limits.statementSeconds, log) : openEmbedded(dataDir, log, onBroken);
}
