import { mergeFindings, type Span } from "@downlink/secrets";
import { sql } from "kysely";
import type { Stretch } from "../archive/stretches.ts";
import { storableJson } from "../database/bulk.ts";
import type { Tx } from "../database/database.ts";
import { asBuffer } from "../runtime/bytes.ts";
import type { Patch } from "./examine.ts";

/** A push or a merge changed a frame while it was being examined. Examining it again is the cure. */
export class FrameMoved extends Error {}

export function joinMasks(held: Span[], added: Span[]): Span[] {
  return mergeFindings([...held, ...added].map((span) => ({ span, rule: "" }))).map(({ span }) => span);
}

/** With the new masks and hash, the file on its machine still matches the frame. That machine must be locked. */
export async function storePatch(tx: Tx, { source, superseded }: Stretch, patch: Patch): Promise<void> {
  const key = { source_id: source, superseded, ...patch.frame };
  const held = await tx
    .selectFrom("frames")
    .select(["masks", sql<number>`octet_length(data)`.as("bytes")])
    .where((where) => where.and(key))
    .executeTakeFirst();
  if (!held) throw new FrameMoved();
  const masks = sql<Span[]>`${storableJson(joinMasks(held.masks, patch.masks))}`;
  await tx
    .updateTable("frames")
    .set({ hash: patch.hash, masks, data: asBuffer(patch.data) })
    .where((where) => where.and(key))
    .execute();
  await tx
    .updateTable("sources")
    .set({ packed_size: sql`packed_size + ${patch.data.length - held.bytes}` })
    .where("id", "=", source)
    .execute();
}
