/** Many frames in one statement. */
import { sql } from "kysely";
import { binaryRows, integers } from "../database/binary-rows.ts";
import type { Db } from "../database/database.ts";
import { frameHolding } from "./raw.ts";

/** The bytes from `from` up to `to` of one run of frames. */
export interface Stretch {
  source: number;
  superseded: number;
  from: number;
  to: number;
}

export interface PackedFrame {
  start: number;
  length: number;
  hash: string;
  data: Uint8Array;
}

/** For each stretch, the frames that hold any of it, in order. */
export async function framesOf(db: Db, stretches: Stretch[]): Promise<PackedFrame[][]> {
  const columns = (["source", "superseded", "from", "to"] as const).map((key) => stretches.map((each) => each[key]));
  const select = sql`
    select place::integer, start, length, hash, data
    from unnest(${sql.join(columns.map(integers))}) with ordinality as stretch (source, run, first, last, place),
    lateral (
      select start, length, hash, data from frames
      where source_id = source and superseded = run and start < last and start + length > first
        and start >= coalesce(${frameHolding(sql`source`, sql`run`, sql`first`)}, 0)
      order by start) f`;
  const frames = stretches.map((): PackedFrame[] => []);
  for (const row of stretches.length > 0 ? await binaryRows(db, select) : []) {
    const [place, start, length, hash, data] = row as [Buffer, Buffer, Buffer, Buffer, Buffer];
    const frame = { start: Number(start.readBigInt64BE()), length: length.readInt32BE(), hash: hash.toString(), data };
    frames[place.readInt32BE() - 1]?.push(frame);
  }
  return frames;
}
