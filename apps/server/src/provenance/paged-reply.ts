import type { Viewer } from "../access/tokens.ts";
import { visibleBacklog } from "../archive/queue.ts";
import { type Database, snapshot, type Tx } from "../database/database.ts";

/** Reads within one snapshot, and adds what every page says of itself. */
export function pagedReply<Content extends { hasMore: boolean }>(
  database: Database,
  viewer: Viewer,
  { offset, limit }: { offset: number; limit: number },
  read: (tx: Tx) => Promise<Content>,
) {
  const started = performance.now();
  return snapshot(database.foreground, async (tx) => {
    const { hasMore, ...content } = await read(tx);
    return {
      ...content,
      next_offset: hasMore ? offset + limit : null,
      backlog: await visibleBacklog(tx, viewer),
      took_ms: Number((performance.now() - started).toFixed(1)),
    };
  });
}
