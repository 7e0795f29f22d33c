import type { MachineItem } from "@downlink/protocol";
import { LOCAL_MACHINE } from "@downlink/protocol/limits";
import { sql } from "kysely";
import type { Viewer } from "../access/tokens.ts";
import { visibleSessions } from "../access/visibility.ts";
import type { Db } from "../database/database.ts";

/** The viewer's own machines, then those of others. Of these, only what their readable sessions show is told. */
export async function listMachines(db: Db, viewer: Viewer): Promise<MachineItem[]> {
  const readable = visibleSessions(db, viewer)
    .select(({ fn }) => [
      "machine_id",
      fn.countAll<number>().as("count"),
      fn.min("started_at").as("first"),
      fn.max("ended_at").as("last"),
    ])
    .groupBy("machine_id");
  const own = sql<boolean>`(machines.owner_id = ${viewer.id})`;
  const machines = await db
    .selectFrom("machines")
    .innerJoin("users", "users.id", "machines.owner_id")
    .leftJoin(readable.as("readable"), "readable.machine_id", "machines.id")
    .select([
      "machines.name as machine_id",
      "users.name as user",
      "hostname",
      sql<boolean>`is_admin and machines.name = ${LOCAL_MACHINE}`.as("is_localhost"),
      sql<Date>`case when ${own} then first_seen_at else readable.first end`.as("first_seen_at"),
      sql<Date>`case when ${own} then last_sync_at else readable.last end`.as("last_sync_at"),
      sql<number>`coalesce(readable.count, 0)`.as("session_count"),
    ])
    .where(sql<boolean>`${own} or readable.count > 0`)
    .orderBy(own, "desc")
    .orderBy("last_sync_at", "desc")
    .execute();
  return machines.map((machine) => ({
    ...machine,
    first_seen_at: machine.first_seen_at.toISOString(),
    last_sync_at: machine.last_sync_at.toISOString(),
  }));
}
