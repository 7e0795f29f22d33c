/** Joins bytes that start anywhere in a transcript to those that are archived. */
import { buffer } from "node:stream/consumers";
import type { Machine, Source, Station } from "@downlink/protocol";
import { type ContentResult, pushContents } from "@downlink/satellite";
import { applyMasks, type CustomRules } from "@downlink/secrets";
import { Refusal } from "../runtime/errors.ts";
import type { Held } from "./held.ts";

export interface Chunk {
  source: Omit<Source, "inode">;
  offset: number;
  bytes: Buffer;
  /** The team's masking rules. */
  custom: CustomRules | undefined;
}

export async function splice(station: Station, machine: Machine, chunk: Chunk, held?: Held): Promise<ContentResult> {
  const { offset } = chunk;
  if (await isArchived(chunk, held)) return { outcome: "unchanged" };
  const settled = held?.masks.find(([start, end]) => start < offset && offset < end)?.[0] ?? held?.settled ?? 0;
  if (offset > settled) {
    const cause = offset > (held?.cursor.size ?? 0) ? "would leave a gap" : "follows masked text within its line";
    throw new Refusal(409, `sinceBytes ${offset} ${cause}: send the transcript again from byte ${settled} or before`);
  }
  // Masking looks at what comes before a frame, so one more frame is read than the chunk touches.
  const base = held?.cursor.frames.filter((frame) => frame.offset < offset).at(-2)?.offset ?? 0;
  const bytes = held && offset > 0 ? Buffer.concat([await buffer(held.bytes(base, offset)), chunk.bytes]) : chunk.bytes;
  const source = held ? { ...chunk.source, path: held.cursor.path, cwd: undefined } : chunk.source;
  const contents = [{ source, bytes }];
  const [result] = await pushContents({
    station: seenFrom(base, station, held),
    machine,
    custom: chunk.custom,
    contents,
  });
  return result as ContentResult;
}

/** A repeat, also a late one that the archive has outgrown, which must not pass for a truncation. */
async function isArchived({ offset, bytes }: Chunk, held: Held | undefined): Promise<boolean> {
  if (offset + bytes.length > (held?.cursor.size ?? 0)) return false;
  let at = offset;
  for await (const archived of held?.bytes(offset, offset + bytes.length) ?? []) {
    const sent = Buffer.from(bytes.subarray(at - offset, at - offset + archived.length));
    const inside = (place: number) => Math.min(Math.max(place - at, 0), sent.length);
    applyMasks(sent, held?.masks.map(([start, end]) => [inside(start), inside(end)]) ?? []);
    if (!sent.equals(archived)) return false;
    at += archived.length;
  }
  return true;
}

/**
 * The station as if the source began at `base`, so that an append costs its own bytes. It keeps to the cursor that
 * the chunk was checked against: where another push has moved that, this one fails rather than undo it.
 */
function seenFrom(base: number, station: Station, held: Held | undefined): Station {
  const cursors = (held ? [held.cursor] : []).map((cursor) => ({
    ...cursor,
    size: cursor.size - base,
    frames: cursor.frames.flatMap((frame) => (frame.offset >= base ? { ...frame, offset: frame.offset - base } : [])),
  }));
  return {
    ...station,
    cursors: async () => ({ cursors }),
    append({ machine, appends }, packed) {
      const placed = appends.map((append) => ({ ...append, offset: append.offset + base, checked: base === 0 }));
      return station.append({ machine, appends: placed }, packed);
    },
  };
}
