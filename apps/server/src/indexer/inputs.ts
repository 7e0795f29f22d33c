/** Fetches what a batch's jobs read. */
import { sql } from "kysely";
import { frameHolding } from "../archive/raw.ts";
import { OPEN_PAGE_BYTES } from "../blocks/page-codec.ts";
import { binaryRows, integers } from "../database/binary-rows.ts";
import type { Db } from "../database/database.ts";
import type { Job } from "./job.ts";

export interface Slice {
  job: Job;
  source: number;
  superseded: number;
  /** It starts at the job's checkpoint. */
  end: number;
}

export async function fetchInputs(db: Db, slices: Slice[]): Promise<void> {
  if (slices.length > 0) await fetchFrames(db, slices);
  const growing = slices.map(({ job }) => job).filter(({ blockCount }) => blockCount > 0);
  if (growing.length > 0) await fetchOpenPages(db, growing);
}

async function fetchFrames(db: Db, slices: Slice[]): Promise<void> {
  const columns = [
    slices.map(({ source }) => source),
    slices.map(({ superseded }) => superseded),
    slices.map(({ job }) => job.progress.checkpoint.offset),
    slices.map(({ end }) => end),
  ];
  const select = sql`
    select place::integer, start, length, hash, data
    from unnest(${sql.join(columns.map(integers))}) with ordinality as slice (source, run, first, last, place),
    lateral (
      select start, length, hash, data from frames
      where source_id = source and superseded = run and start < last and start + length > first
        and start >= ${frameHolding(sql`source`, sql`run`, sql`first`)}
      order by start) f`;
  for (const row of await binaryRows(db, select)) {
    const [place, start, length, hash, data] = row as [Buffer, Buffer, Buffer, Buffer, Buffer];
    const frame = { start: Number(start.readBigInt64BE()), length: length.readInt32BE(), hash: hash.toString(), data };
    slices[place.readInt32BE() - 1]?.job.frames.push(frame);
  }
}

async function fetchOpenPages(db: Db, jobs: Job[]): Promise<void> {
  const { rows } = await sql<NonNullable<Job["openPage"]> & { stream: number }>`
    select stream, first_seq, data from unnest(${jobs.map(({ stream }) => stream)}::integer[]) as stream,
    lateral (select first_seq, data from pages where stream_id = stream order by first_seq desc limit 1) p
    where octet_length(data) < ${OPEN_PAGE_BYTES}`.execute(db);
  for (const job of jobs) job.openPage = rows.find(({ stream }) => stream === job.stream);
}
