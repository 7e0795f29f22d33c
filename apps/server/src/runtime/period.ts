import { Refusal } from "./errors.ts";

/** Durations count backwards, so the two ends are easily swapped, and an empty answer would not show it. */
export function refuseReversed({ since, until }: { since?: Date; until?: Date }): void {
  if (since && until && since > until) throw new Refusal(400, "since is later than until");
}
