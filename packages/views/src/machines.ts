import type { Backlog, IngestStatus, MachineHealth, MachineItem, MachineStatus } from "@downlink/protocol";
import { counted, formatBytes, formatNumber } from "./format.ts";
import { type Line, styled } from "./lines.ts";
import { backlogNotes, excerpt, when } from "./recalled.ts";
import { type Column, table } from "./table.ts";

const NO_MACHINES = "No machines yet. Run downlink push on one.";
const MAX_PROBLEMS = 10;

const fullName = ({ user, machine_id }: Pick<MachineItem, "user" | "machine_id">) =>
  excerpt(`${user}@${machine_id}`, 60);

const MACHINE: Column<MachineItem>[] = [
  ["machine", fullName],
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

export function healthView(machines: (MachineHealth & Pick<MachineItem, "session_count">)[]): Line[] {
  if (machines.length === 0) return [NO_MACHINES];
  return table<(typeof machines)[number]>(
    [
      ["machine", fullName],
      ["state", ({ state }) => state],
      ["last heard", ({ heard_on }) => heard_on],
      ["last clean push", ({ clean_on }) => clean_on ?? "never"],
      ["readable sessions", ({ session_count }) => formatNumber(session_count)],
    ],
    machines,
  );
}

export function indexerView({ files, bytes, paused }: Backlog): Line[] {
  const left = files > 0 ? `${counted(files, "file")} (${formatBytes(bytes)})` : "nothing";
  return [`The indexer is ${paused ? "paused" : "running"}, with ${left} to do.`];
}

export function statusView(status: IngestStatus): Line[] {
  const { backlog, machines } = status;
  const findings = [...backlogNotes(backlog), ...indexFindings(status)];
  if (machines.length === 0) return [NO_MACHINES, ...findings];
  return [...table(STATUS, machines), "", ...(findings.length > 0 ? findings : ["All of it is searchable."])];
}

export function indexFindings({
  problems,
  unknown_records,
}: Pick<IngestStatus, "problems" | "unknown_records">): Line[] {
  const unknown = unknown_records.map(({ type, count }) => `${excerpt(type, 40)} ×${count}`).join(", ");
  return [
    ...(problems.length > 0 ? [styled("yellow", "Archived, but not wholly searchable:")] : []),
    ...problems.slice(0, MAX_PROBLEMS).map(problemLine),
    ...(problems.length > MAX_PROBLEMS ? ["  and more"] : []),
    ...(unknown ? [`Archived, but of a type that this version does not read: ${unknown}`] : []),
  ];
}

function problemLine({ machine, path, error, damaged_lines, oversized_lines }: IngestStatus["problems"][number]): Line {
  const causes = [
    error,
    damaged_lines > 0 && counted(damaged_lines, "damaged line"),
    oversized_lines > 0 && counted(oversized_lines, "oversized line"),
  ];
  return `  ${excerpt(`${machine} ${path}: ${causes.filter(Boolean).join(", ")}`, 500)}`;
}
