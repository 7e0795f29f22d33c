/** Taking derived text out for good, and waiting until that is done. */
import type { Upkeep } from "@downlink/protocol";
import { type Expression, type SqlBool, sql } from "kysely";
import type { Viewer } from "../access/tokens.ts";
import { visibleSessions } from "../access/visibility.ts";
import { anyOf } from "../database/bulk.ts";
import type { Tx } from "../database/database.ts";
import { dropStreams } from "../indexer/commit/streams.ts";
import type { Services } from "../services.ts";

const WAIT_MS = 2000;

/**
 * Drops the streams of the sources that meet the condition, and has the indexer rewrite the segments that hold their
 * words. A batch in flight finds its stream gone, and is not committed. The index and the machines must be locked.
 */
export async function purgeDerived(tx: Tx, condition: Expression<SqlBool>): Promise<void> {
  // The row locks make an indexer that would start a stream wait. It takes them in the same order.
  const sources = await tx.selectFrom("sources").select("id").where(condition).orderBy("id").forUpdate().execute();
  const streams = await tx
    .selectFrom("streams")
    .select("id")
    .where("source_id", "=", anyOf(sources.map(({ id }) => id)))
    .execute();
  await dropStreams(
    tx,
    streams.map(({ id }) => id),
  );
  await tx.updateTable("index_state").set({ purge_due: true }).execute();
}

/** Answers once all is done, or after two seconds. */
export function upkeep({ database, indexer }: Services, viewer: Viewer): Promise<Upkeep> {
  const db = database.foreground;
  const rebuilding = db
    .selectFrom("index_queue")
    .innerJoin("sources", "sources.id", "source_id")
    .select([sql<number>`count(*)`.as("files"), sql<number>`coalesce(sum(bytes), 0)`.as("bytes")])
    .where("rebuilds", ">", 0)
    .$if(!viewer.isAdmin, (all) => all.where("session_id", "in", visibleSessions(db, viewer).select("sessions.id")));
  const look = () =>
    db
      .selectFrom(["index_state", rebuilding.as("rebuilding")])
      .select(["files", "bytes"])
      .select(sql<boolean>`not purge_due and files = 0`.as("done"))
      .select(sql<boolean>`not purge_due and files > 0 and paused`.as("paused"))
      .executeTakeFirstOrThrow();
  indexer.tidy();
  return indexer.waitFor(look, ({ done, paused }) => done || paused, WAIT_MS);
}
