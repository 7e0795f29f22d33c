import type { RecallWindow, SessionSelection } from "@downlink/protocol";

const DAY_MS = 86_400_000;
const DEFAULT_DAYS = 30;

type Period = Pick<SessionSelection, "since" | "until">;

/** The period that `days`, `forever`, `since` and `until` stand for together, and its length if it has a start. */
export function resolveWindow({
  days,
  forever,
  since,
  until,
}: RecallWindow & Period): Period & { days: number | null } {
  if (forever) return { since: undefined, until: undefined, days: null };
  const end = until?.getTime() ?? Date.now();
  if (since) return { since, until, days: Math.max(Math.round((end - since.getTime()) / DAY_MS), 0) };
  if (until && days === undefined) return { since, until, days: null };
  const length = days ?? DEFAULT_DAYS;
  return { since: new Date(Math.max(end - length * DAY_MS, 0)), until, days: length };
}

/** Such as `days=30; since=2026-02-02T10:00:00.000Z`, or `forever`. */
export function windowHeader({ since, until, days }: ReturnType<typeof resolveWindow>) {
  const bounds = Object.entries({ days, since: since?.toISOString(), until: until?.toISOString() });
  const given = bounds.flatMap(([name, value]) => (value === null || value === undefined ? [] : `${name}=${value}`));
  return given.join("; ") || "forever";
}
