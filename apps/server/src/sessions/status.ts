/** How far the viewer's own files have got, and what in them could not be read. */
import type { ArchiveStatus, IngestStatus, MachineItem, MachineStatus } from "@downlink/protocol";
import { sql } from "kysely";
import type { Viewer } from "../access/tokens.ts";
import { ownMachine } from "../archive/machines.ts";
import { visibleBacklog } from "../archive/queue.ts";
import { type Db, snapshot, type Tx } from "../database/database.ts";
import { listMachines } from "./machines.ts";

const MAX_LISTED = 100;

type Holdings = Omit<MachineStatus, keyof MachineItem>;

export function ingestStatus(db: Db, viewer: Viewer): Promise<IngestStatus> {
  return snapshot(db, async (tx) => {
    const held = await holdings(tx, viewer);
    return {
      backlog: await visibleBacklog(tx, viewer),
      machines: (await listMachines(tx, viewer))
        .filter(({ user }) => user === viewer.name)
        .map((machine) => ({ ...machine, ...(held.get(machine.machine_id) as Holdings) })),
      problems: await problems(tx, viewer),
      unknown_records: await unknownRecords(tx, viewer),
    };
  });
}

export function archiveStatus(db: Db, viewer: Viewer, machine: string): Promise<ArchiveStatus> {
  return snapshot(db, async (tx) => {
    const { paused, clean_at } = await tx
      .selectFrom("index_state")
      .select(["paused", ownMachine(tx, viewer, machine).clearSelect().select("clean_at").as("clean_at")])
      .executeTakeFirstOrThrow();
    const { rows: agents } = await sql<ArchiveStatus["agents"][number]>`
      select agent, sum(size) as archived_bytes, sum(least(coalesce(read_to, 0), size)) as indexed_bytes
      from ${ownFiles(viewer, machine)} and agent is not null group by agent order by agent`.execute(tx);
    return {
      machine,
      clean_at: clean_at?.toISOString() ?? null,
      paused,
      agents,
      problems: await problems(tx, viewer, machine),
      unknown_records: await unknownRecords(tx, viewer, machine),
    };
  });
}

/** A row for each file, and one of nulls for a machine without any. */
function ownFiles(viewer: Viewer, machine?: string) {
  return sql`
    machines left join sources on sources.machine_id = machines.id
    left join streams on streams.source_id = sources.id and live and superseded = 0
    left join index_queue queue on queue.source_id = sources.id
    where owner_id = ${viewer.id} ${machine ? sql`and machines.name = ${machine}` : sql``}`;
}

const damagedLines = sql`(summary->'anomalies'->'damagedLines')::integer`;

async function holdings(tx: Tx, viewer: Viewer): Promise<Map<string, Holdings>> {
  const { rows } = await sql<Holdings & { name: string }>`
    select machines.name, count(sources.id) as files,
      coalesce(sum(size), 0) as raw_bytes, coalesce(sum(packed_size), 0) as stored_bytes,
      json_build_object('files', count(queue.bytes), 'bytes', coalesce(sum(queue.bytes), 0)) as backlog,
      count(index_error) as failed_files, coalesce(sum(${damagedLines}), 0) as damaged_lines,
      coalesce(sum(oversized_lines), 0) as oversized_lines
    from ${ownFiles(viewer)} group by machines.name`.execute(tx);
  return new Map(rows.map(({ name, ...held }) => [name, held]));
}

async function problems(tx: Tx, viewer: Viewer, machine?: string) {
  const { rows } = await sql<IngestStatus["problems"][number]>`
    select machines.name as machine, path, index_error as error,
      coalesce(${damagedLines}, 0) as damaged_lines, coalesce(oversized_lines, 0) as oversized_lines
    from ${ownFiles(viewer, machine)} and (index_error is not null or oversized_lines > 0 or ${damagedLines} > 0)
    order by index_error is null, oversized_lines desc, damaged_lines desc, path limit ${MAX_LISTED}`.execute(tx);
  return rows;
}

async function unknownRecords(tx: Tx, viewer: Viewer, machine?: string) {
  const { rows } = await sql<IngestStatus["unknown_records"][number]>`
    select agent, key as type, sum(value::integer) as count
    from (select agent, summary->'anomalies'->'unknownRecords' as types from ${ownFiles(viewer, machine)}) files, jsonb_each(types)
    group by agent, key order by count desc, key limit ${MAX_LISTED}`.execute(tx);
  return rows;
}
