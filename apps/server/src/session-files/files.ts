/** A session's files as they are stored, for putting them back on a disk. */
import type { SessionFile, SessionFileRequest, SessionFiles, SessionFilesRequest } from "@downlink/protocol";
import { sql } from "kysely";
import { findSession } from "../access/find-session.ts";
import type { Viewer } from "../access/tokens.ts";
import type { StoredSource } from "../archive/raw.ts";
import { type Db, snapshot } from "../database/database.ts";
import { Refusal } from "../runtime/errors.ts";

const current = sql`frames where source_id = sources.id and superseded = 0`;
const masks = sql<number>`(select coalesce(sum(jsonb_array_length(masks::jsonb)), 0) from ${current})`;
const parts = sql<SessionFile["parts"]>`(
  select coalesce(json_agg(json_build_object('length', length, 'hash', hash) order by start), '[]') from ${current})`;

export function listFiles(db: Db, viewer: Viewer, id: string, request: SessionFilesRequest): Promise<SessionFiles> {
  return snapshot(db, async (tx) => {
    const { id: key, external_id, agent, user, machine } = await findSession(tx, viewer, id, request);
    const files = await filesOf(tx, key)
      .select(["name", "role", "size", masks.as("masks"), parts.as("parts")])
      .execute();
    return { session: { id: external_id, agent, user, machine }, files };
  });
}

export function findFile(db: Db, viewer: Viewer, id: string, request: SessionFileRequest): Promise<StoredSource> {
  // At one moment, or the size could take in an append that has just made the session private.
  return snapshot(db, async (tx) => {
    const session = await findSession(tx, viewer, id, request);
    return filesOf(tx, session.id)
      .select(["id", "size", "rewrites"])
      .where("name", "=", request.name)
      .executeTakeFirstOrThrow(() => new Refusal(404, `Session ${id} has no such file in the archive`));
  });
}

/** Where a machine has two files of one name, the longer. */
function filesOf(db: Db, session: number) {
  return db
    .selectFrom("sources")
    .distinctOn("name")
    .where("session_id", "=", session)
    .orderBy("name")
    .orderBy("size", "desc")
    .orderBy("id");
}
