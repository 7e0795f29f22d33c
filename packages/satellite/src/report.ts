import type { Source } from "@downlink/protocol";
import { mainFolder } from "@downlink/protocol/project";
import type { Outcome, Shipment, Volume } from "./delivery/shipment.ts";
import type { Failure, Scan } from "./files/scan.ts";
import { groupBy } from "./lists.ts";

/** What the server acknowledged, of new and updated files. */
export interface Totals extends Volume {
  sessions: number;
}

export interface ProjectTotals extends Totals {
  /** The remote, else the folder. Undefined where no file of the session that went names a folder. */
  project: string | undefined;
  files: number;
}

export interface PushReport extends Totals {
  files: Record<"scanned" | Outcome, number>;
  /** Files of sessions that were deleted from the archive, and stay out. */
  deletedFiles: number;
  /** Largest first. */
  projects: ProjectTotals[];
  /** What is not archived, or not wholly. */
  failures: Failure[];
}

interface Sent {
  source: Source;
  sent: Volume;
}

export function summarize(scan: Scan, shipments: Shipment[], knownDeleted: number): PushReport {
  const count = (wanted: Outcome) => shipments.filter(({ outcome, error }) => outcome === wanted && !error).length;
  const changes = shipments.flatMap(({ source, sent, outcome }) =>
    source && outcome && outcome !== "unchanged" ? [{ source, sent }] : [],
  );
  const failures = shipments.flatMap(({ parcel, error }) =>
    error ? [{ path: parcel.path, cause: error.message }] : [],
  );
  const scanned = scan.files.length;
  const unchanged = scanned - shipments.length - knownDeleted + count("unchanged");
  return {
    files: { scanned, new: count("new"), updated: count("updated"), unchanged },
    ...total(changes),
    deletedFiles: knownDeleted + shipments.filter(({ deleted }) => deleted).length,
    projects: byProject(changes),
    failures: [...scan.failures, ...failures],
  };
}

/** Subagents and side files go with their session, whose main transcript has the last word. */
function byProject(changes: Sent[]): ProjectTotals[] {
  const projectOf = new Map<string, string>();
  for (const { source } of changes) {
    const project = source.remote ?? (source.cwd && mainFolder(source.root ?? source.cwd));
    const session = sessionKey(source);
    if (project && (source.role === "main" || !projectOf.has(session))) projectOf.set(session, project);
  }
  const groups = groupBy(changes, ({ source }) => projectOf.get(sessionKey(source)));
  const projects = [...groups].map(([project, group]) => ({ project, files: group.length, ...total(group) }));
  return projects.sort((a, b) => b.bytes - a.bytes);
}

function total(changes: Sent[]): Totals {
  const sum = (key: keyof Volume) => changes.reduce((amount, { sent }) => amount + sent[key], 0);
  const sessions = new Set(changes.map(({ source }) => sessionKey(source))).size;
  return { sessions, bytes: sum("bytes"), packedBytes: sum("packedBytes"), secrets: sum("secrets") };
}

function sessionKey({ agent, sessionId }: Source): string {
  return `${agent}/${sessionId}`;
}
