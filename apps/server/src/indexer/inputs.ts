/** Fetches what a batch's jobs read. */
import { sql } from "kysely";
import { framesOf } from "../archive/stretches.ts";
import { OPEN_PAGE_BYTES } from "../blocks/page-codec.ts";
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
  const stretches = slices.map(({ job, end, ...run }) => ({ ...run, from: job.progress.checkpoint.offset, to: end }));
  const frames = await framesOf(db, stretches);
  for (const [index, { job }] of slices.entries()) job.frames = frames[index] ?? [];
}

async function fetchOpenPages(db: Db, jobs: Job[]): Promise<void> {
  const { rows } = await sql<NonNullable<Job["openPage"]> & { stream: number }>`
    select stream, first_seq, data from unnest(${jobs.map(({ stream }) => stream)}::integer[]) as stream,
    lateral (select first_seq, data from pages where stream_id = stream order by first_seq desc limit 1) p
    where octet_length(data) < ${OPEN_PAGE_BYTES}`.execute(db);
  for (const job of jobs) job.openPage = rows.find(({ stream }) => stream === job.stream);
}
