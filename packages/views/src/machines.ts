import type { IngestStatus, MachineItem, MachineStatus } from "@downlink/protocol";
import { counted, formatBytes, formatNumber } from "./format.ts";
import { type Line, styled } from "./lines.ts";
import { backlogNotes, excerpt, when } from "./recalled.ts";
import { type Column, table } from "./table.ts";

const NO_MACHINES = "No machines yet. Run downlink push on one.";
const MAX_PROBLEMS = 10;

const MACHINE: Column<MachineItem>[] = [
  ["machine", ({ user, machine_id }) => excerpt(`${user}@${machine_id}`, 60)],
  ["host", ({ hostname }) => excerpt(hostname, 40)],
  ["last sync (UTC)", ({ last_sync_at }) => when(last_sync_at)],
  ["sessions", ({ session_count }) => formatNumber(session_count)],
];

const unlessZero = (count: number) => (count > 0 ? formatNumber(count) : null);

const STATUS: Column<MachineStatus>[] = [
  ...MACHINE,
  ["files", ({ files }) => formatNumber(files)],
  ["size", ({ raw_bytes }) => formatBytes(raw_bytes)],
  ["stored", ({ stored_bytes }) => formatBytes(stored_bytes)],
  ["to index", ({ backlog }) => unlessZero(backlog.files)],
  ["failed", ({ failed_files }) => unlessZero(failed_files)],
  ["damaged lines", ({ damaged_lines }) => unlessZero(damaged_lines)],
  ["oversized lines", ({ oversized_lines }) => unlessZero(oversized_lines)],
];

export function machinesView(machines: MachineItem[]): Line[] {
  return machines.length > 0 ? table(MACHINE, machines) : [NO_MACHINES];
}

export function statusView({ backlog, machines, problems, unknown_records }: IngestStatus): Line[] {
  const unknown = unknown_records.map(({ type, count }) => `${excerpt(type, 40)} ×${count}`).join(", ");
  const findings = [
    ...backlogNotes(backlog),
    ...(problems.length > 0 ? [styled("yellow", "Archived, but not wholly searchable:")] : []),
    ...problems.slice(0, MAX_PROBLEMS).map(problemLine),
    ...(problems.length > MAX_PROBLEMS ? ["  and more, as the table counts"] : []),
    ...(unknown ? [`Archived, but of a type that this version does not read: ${unknown}`] : []),
  ];
  if (machines.length === 0) return [NO_MACHINES, ...findings];
  return [...table(STATUS, machines), "", ...(findings.length > 0 ? findings : ["All of it is searchable."])];
}

function problemLine({ machine, path, error, damaged_lines, oversized_lines }: IngestStatus["problems"][number]): Line {
  const causes = [
    error,
    damaged_lines > 0 && counted(damaged_lines, "damaged line"),
    oversized_lines > 0 && counted(oversized_lines, "oversized line"),
  ];
  return `  ${excerpt(`${machine} ${path}: ${causes.filter(Boolean).join(", ")}`, 500)}`;
}
