/** What keeps a deleted session out, though its files are still on their machines. */
import { hash } from "node:crypto";
import type { Machine, OfferedFile } from "@downlink/protocol";
import { sql } from "kysely";
import type { Viewer } from "../access/tokens.ts";
import { anyOf, insertRows } from "../database/bulk.ts";
import type { Db } from "../database/database.ts";
import { ownMachine } from "./machines.ts";

/**
 * The paths of those files whose session was deleted. A copy that the deletion left on this machine goes on growing.
 * Their stamps are remembered, so that the next survey passes over them.
 */
export async function deletedPaths(
  db: Db,
  viewer: Viewer,
  { id }: Machine,
  files: OfferedFile[],
): Promise<Set<string>> {
  if (files.length === 0) return new Set();
  const machine = ownMachine(db, viewer, id);
  const tombstones = await db
    .selectFrom("tombstones as t")
    .select(["id as tombstone_id", "agent", "external_id", machine.as("machine_id")])
    .where("owner_id", "=", viewer.id)
    .where("external_id", "=", anyOf(files.flatMap(({ sessionId }) => sessionId ?? [])))
    .where(sql<boolean>`(t.machine_id is null or t.machine_id = ${machine}) and not exists (
      select from sessions s where (s.external_id, s.machine_id, s.agent) = (t.external_id, ${machine}, t.agent))`)
    .execute();
  const bySession = new Map(tombstones.map((found) => [`${found.agent}/${found.external_id}`, found]));
  const deleted = new Map(
    files.flatMap(({ path, agent, sessionId, stamp }) => {
      const found = bySession.get(`${agent}/${sessionId}`);
      return found ? [[path, { ...found, stamp }]] : [];
    }),
  );
  await insertRows(
    db,
    "deleted_files",
    [...deleted].flatMap(([path, { tombstone_id, machine_id, stamp }]) =>
      stamp && machine_id ? { machine_id, path_hash: hash("sha256", path, "base64url"), stamp, tombstone_id } : [],
    ),
    sql`on conflict (machine_id, path_hash) do update set stamp = excluded.stamp, tombstone_id = excluded.tombstone_id`,
  );
  return new Set(deleted.keys());
}
