import type { Backlog } from "@downlink/protocol";
import type { Viewer } from "../access/tokens.ts";
import { wholeBacklog } from "../archive/queue.ts";
import { recordAudit } from "../audit/record.ts";
import type { Services } from "../services.ts";

/** For every server on the database. Batches under way are finished, and deleted text is still cleared out. */
export async function pauseIndexer({ database, indexer }: Services, viewer: Viewer, paused: boolean): Promise<Backlog> {
  await database.background.transaction().execute(async (tx) => {
    const change = tx.updateTable("index_state").set({ paused }).where("paused", "!=", paused).returning("paused");
    if (await change.executeTakeFirst()) await recordAudit(tx, viewer, paused ? "index.pause" : "index.resume");
  });
  indexer.wake();
  return wholeBacklog(database.foreground);
}
