import { type Migration, Migrator, sql } from "kysely";
import { messageOf } from "../runtime/errors.ts";
import type { Db } from "./database.ts";
import { archive } from "./migrations/001-archive.ts";
import { index } from "./migrations/002-index.ts";

const SCRIPTS = { "001-archive": archive, "002-index": index };

/** The migrator takes a lock, so of several servers that start together only one does the work. */
export async function migrate(db: Db): Promise<void> {
  const migrations = Object.entries(SCRIPTS).map(([name, script]): [string, Migration] => [
    name,
    { up: async (tx) => void (await sql.raw(script).execute(tx)) },
  ]);
  const migrator = new Migrator({
    db,
    provider: { getMigrations: async () => Object.fromEntries(migrations) },
    migrationTableName: "migrations",
    migrationLockTableName: "migrations_lock",
  });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;
  const unknown = /previously executed migration (\S+) is missing/.exec(messageOf(error));
  if (unknown)
    throw new Error(`the database is newer than this server (it has migration ${unknown[1]}): update Downlink`);
  throw new Error(`cannot prepare the database: ${messageOf(error)}`);
}
