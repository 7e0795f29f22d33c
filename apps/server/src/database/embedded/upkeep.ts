/** PGlite has no background processes, so checkpoints, vacuum and statistics are ours to run. */
import { sql } from "kysely";
import type { Db } from "../database.ts";

const MAX_WAL_BYTES = 128 * 1024 * 1024;

export async function checkpointIfDue(db: Db): Promise<void> {
  const { rows } = await sql<{ bytes: number }>`
    select pg_current_wal_insert_lsn() - redo_lsn as bytes from pg_control_checkpoint()`.execute(db);
  if ((rows[0]?.bytes ?? 0) > MAX_WAL_BYTES) await sql`checkpoint`.execute(db);
}

/** Autovacuum's rules, one table at a time so that requests get in between. */
export async function vacuumIfDue(db: Db): Promise<void> {
  await sql`select pg_stat_force_next_flush()`.execute(db);
  const { rows } = await sql<{ name: string; bloated: boolean }>`
    select t.relname as name, bloated
    from pg_stat_user_tables t join pg_class c on c.oid = t.relid,
      lateral (select pg_stat_get_dead_tuples(c.reltoastrelid) > 500 + 0.1 * pg_stat_get_live_tuples(c.reltoastrelid)
        or n_dead_tup > 200 + 0.1 * n_live_tup as bloated) b
    where bloated or n_mod_since_analyze > 200 + 0.2 * n_live_tup`.execute(db);
  for (const { name, bloated } of rows) {
    await sql`${sql.raw(bloated ? "vacuum analyze" : "analyze")} ${sql.table(name)}`.execute(db);
  }
}
