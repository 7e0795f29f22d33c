/** Scores each session as one long document, since what answers a question is often spread over many turns. */
import { sum } from "../../runtime/collections.ts";
import type { Evidence } from "./evidence.ts";
import type { Matcher } from "./matcher.ts";
import { tables, W } from "./weights.ts";

/** Arrays by session are indexed as `Scope.sessionOf` counts: from 1. */
export function frequenciesBySession({ reader, scope }: Matcher, { matches }: Pick<Evidence, "matches">): Float32Array {
  const frequencies = new Float32Array(scope.sessions.length + 1);
  const { sessionOf } = scope;
  const worth = tables().weight.map((weight) => weight ** W.sPow);
  for (const [segment, { docs, exact }] of matches.entries()) {
    const { stream, kind } = reader.segments[segment]!.docs;
    for (let at = 0; at < docs.length; at++) {
      const doc = docs[at]!;
      frequencies[sessionOf[stream[doc]!]!]! += worth[kind[doc]!]! * (exact[at]! > 0 ? 1 : W.other);
    }
  }
  return frequencies;
}

export function scoreSessions(matcher: Matcher, evidence: Evidence[]): Float32Array {
  const { sessions, blocks } = matcher.scope;
  const scores = new Float32Array(sessions.length + 1);
  const covered = new Float32Array(sessions.length + 1);
  const usualBlocks = blocks / sessions.length;
  for (const clause of evidence) {
    const frequencies = frequenciesBySession(matcher, clause);
    for (let session = 1; session < scores.length; session++) {
      const frequency = frequencies[session]!;
      if (frequency === 0) continue;
      const norm = W.sk1 * (1 - W.sb + (W.sb * sessions[session - 1]!.blocks) / usualBlocks);
      scores[session]! += (clause.weight * frequency) / (frequency + norm);
      covered[session]! += clause.weight;
    }
  }
  const findable = sum(evidence, ({ docs, weight }) => (docs > 0 ? weight : 0)) || 1;
  return scores.map((score, session) => score * (covered[session]! / findable) ** W.sCover);
}
