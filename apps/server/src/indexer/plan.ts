/** Picks the next batch from the queue, newest first, and fetches its frames. */
import { type Selectable, sql } from "kysely";
import { frameHolding } from "../archive/raw.ts";
import { OPEN_PAGE_BYTES } from "../blocks/page-codec.ts";
import { anyOf, insertRows } from "../database/bulk.ts";
import type { Db } from "../database/database.ts";
import type { SourcesTable, StreamsTable } from "../database/schema.ts";
import { groupBy } from "../runtime/collections.ts";
import { editionOf } from "./editions.ts";
import type { Job, Progress } from "./job.ts";

export const BATCH_BYTES = 24 * 1024 * 1024;
const BATCH_SOURCES = 500;

export type Source = Selectable<SourcesTable> & { external_id: string };
type Stream = Selectable<StreamsTable>;
type Run = { source_id: number; superseded: number; start: number; end: number };

export interface Task {
  source: Source;
  /** Absent when the source's streams are all up to date. */
  step?: { stream: Stream; job: Job; isLastRun: boolean };
}

/** The sources of one batch: as many as fit, or one. */
export async function nextSources(db: Db, busy: number[], heldMachines: number[]): Promise<number[]> {
  const queued = await db
    .selectFrom("index_queue")
    .select(["source_id", "bytes"])
    .where(sql<boolean>`source_id <> all(${busy}) and machine_id <> all(${heldMachines})`)
    .orderBy("modified_at", "desc")
    .limit(BATCH_SOURCES)
    .execute();
  let room = BATCH_BYTES;
  const overflow = queued.findIndex(({ bytes }) => {
    room -= bytes;
    return room < 0;
  });
  return queued.slice(0, overflow < 0 ? undefined : Math.max(overflow, 1)).map(({ source_id }) => source_id);
}

export async function planTasks(db: Db, sourceIds: number[]): Promise<Task[]> {
  // In this order: frames that are newer than their source's row only lead to the source being looked at again.
  const sources = await db
    .selectFrom("sources")
    .innerJoin("sessions", "sessions.id", "sources.session_id")
    .selectAll("sources")
    .select("sessions.external_id")
    .where("sources.id", "=", anyOf(sourceIds))
    .execute();
  const streams = await db.selectFrom("streams").selectAll().where("source_id", "=", anyOf(sourceIds)).execute();
  const streamsOf = groupBy(streams, ({ source_id }) => source_id);
  const supersededOf = groupBy(await supersededRuns(db, sources), ({ source_id }) => source_id);

  const tasks: Task[] = [];
  const wanted: { source: Source; run: Run; known: Stream[] }[] = [];
  let room = BATCH_BYTES;
  for (const source of sources) {
    const known = streamsOf.get(source.id) ?? [];
    // Superseded text first, so that it is findable before the stream that still holds it is replaced.
    const runs = [
      ...(supersededOf.get(source.id) ?? []),
      { source_id: source.id, superseded: 0, start: 0, end: source.size },
    ];
    const run = runs.find((run) => !isRead(streamOf(source, run, known), run));
    if (!run) tasks.push({ source });
    else if (room > 0) wanted.push({ source, run, known });
    // The queue does not know how much a rewrite makes us read again.
    room -= run ? run.end - (streamOf(source, run, known)?.read_to ?? run.start) : 0;
  }

  const started = await startStreams(
    db,
    wanted.filter(({ source, run, known }) => !streamOf(source, run, known)),
  );
  const steps = wanted.map(({ source, run, known }) => {
    const stream = (streamOf(source, run, known) ?? started.get(source.id)) as Stream;
    return { source, step: { stream, job: jobOf(source, stream, run), isLastRun: run.superseded === 0 } };
  });
  await fetchInputs(
    db,
    steps.map(({ step }) => step),
  );
  return [...tasks, ...steps];
}

function streamOf(source: Source, { superseded }: Run, streams: Stream[]): Stream | undefined {
  return streams.find((stream) => stream.superseded === superseded && stream.edition === editionOf(source, superseded));
}

function isRead(stream: Stream | undefined, run: Run): boolean {
  return stream?.live === true && stream.read_to >= run.end;
}

async function supersededRuns(db: Db, sources: Source[]): Promise<Run[]> {
  const rewritten = sources.filter(({ rewrites }) => rewrites > 0).map(({ id }) => id);
  if (rewritten.length === 0) return [];
  return db
    .selectFrom("frames")
    .select([
      "source_id",
      "superseded",
      sql<number>`min(start)`.as("start"),
      sql<number>`max(start + length)`.as("end"),
    ])
    .where("source_id", "=", anyOf(rewritten))
    .where("superseded", ">", 0)
    .groupBy(["source_id", "superseded"])
    .execute();
}

async function startStreams(db: Db, wanted: { source: Source; run: Run }[]): Promise<Map<number, Stream>> {
  const rows = wanted.map(({ source, run }) => ({
    source_id: source.id,
    session_id: source.session_id,
    superseded: run.superseded,
    edition: editionOf(source, run.superseded),
    live: false,
    read_to: run.start,
  }));
  // Another server may have just started the same stream. Then both read it, and the first to commit wins.
  const orTheirs = sql<Stream>`on conflict (source_id, superseded, edition) do update set edition = excluded.edition returning *`;
  return new Map((await insertRows(db, "streams", rows, orTheirs)).map((stream) => [stream.source_id, stream]));
}

function jobOf(source: Source, stream: Stream, run: Run): Job {
  const start: Progress = { checkpoint: { offset: run.start }, echoes: [] };
  return {
    stream: stream.id,
    agent: source.agent,
    identity: {
      role: source.role,
      sessionId: source.external_id,
      subagentId: source.subagent_id ?? undefined,
      name: source.name,
    },
    progress: stream.progress ? JSON.parse(stream.progress) : start,
    summary: stream.summary,
    blockCount: stream.block_count,
    modifiedAt: source.modified_at.getTime(),
    frames: [],
    runEnd: run.end,
  };
}

/** A slice starts at the checkpoint but is measured from `read_to`, so it also gets past a line longer than itself. */
async function fetchInputs(db: Db, steps: { stream: Stream; job: Job }[]): Promise<void> {
  if (steps.length === 0) return;
  const column = (of: (step: (typeof steps)[number]) => number) => sql`${steps.map(of)}::bigint[]`;
  const { rows } = await sql<Job["frames"][number] & { stream: number }>`
    select stream, start, length, hash, data
    from unnest(
      ${column(({ stream }) => stream.id)}, ${column(({ stream }) => stream.source_id)}, ${column(({ stream }) => stream.superseded)},
      ${column(({ job }) => job.progress.checkpoint.offset)},
      ${column(({ stream, job }) => Math.min(stream.read_to + BATCH_BYTES, job.runEnd))}
    ) as slice (stream, source, run, first, last),
    lateral (
      select start, length, hash, data from frames
      where source_id = source and superseded = run and start < last and start + length > first
        and start >= ${frameHolding(sql`source`, sql`run`, sql`first`)}
      order by start) f`.execute(db);
  const framesOf = groupBy(rows, ({ stream }) => stream);
  for (const { job } of steps) job.frames = framesOf.get(job.stream) ?? [];

  const growing = steps.filter(({ job }) => job.blockCount > 0);
  if (growing.length === 0) return;
  const open = await sql<NonNullable<Job["openPage"]> & { stream: number }>`
    select stream, first_seq, data from unnest(${growing.map(({ job }) => job.stream)}::integer[]) as stream,
    lateral (select first_seq, data from pages where stream_id = stream order by first_seq desc limit 1) p
    where octet_length(data) < ${OPEN_PAGE_BYTES}`.execute(db);
  for (const { job } of growing) job.openPage = open.rows.find(({ stream }) => stream === job.stream);
}
