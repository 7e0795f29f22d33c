/** Scores every matching block: BM25, weighed by the block's kind and by how much of the query it covers. */
import { sum } from "../../runtime/collections.ts";
import { type Docs, ECHO, kindCode } from "../../text-index/docs.ts";
import type { Evidence } from "./evidence.ts";
import type { Matcher } from "./matcher.ts";
import { BLOCK, KIND_WEIGHT, OTHER_FORM, presence, USUAL_WORDS } from "./weights.ts";

/** Blocks are ordered by tier, then by score. Injected text and echoes are *background*: last among their like. */
export const TIER = { partialBackground: 0, partial: 1, background: 2, everyWord: 3, asTyped: 4 };
/** More than any score, so that tier × this + score is one number to sort by. */
export const TIER_SPAN = 1e5;

/** The matching blocks of one segment. */
export interface Scored {
  columns: Docs;
  docs: Int32Array;
  scores: Float32Array;
  tiers: Uint8Array;
  /** How many clauses each matches. */
  clauses: Uint8Array;
}

const INJECTED = kindCode("injected");

/** Sums by doc, which are all 0 between uses. */
let sums = accumulators(0);

function accumulators(size: number) {
  const [score, covered] = [new Float32Array(size), new Float32Array(size)];
  const [matched, exact, required] = [new Uint8Array(size), new Uint8Array(size), new Uint8Array(size)];
  return { score, covered, matched, exact, required, touched: new Int32Array(size) };
}

/** A sentence's words are rarely all in its answer, so there its blocks compete on score alone. */
export function scoreBlocks(matcher: Matcher, evidence: Evidence[], isSentence: boolean): Scored[] {
  if (evidence.length === 0)
    return matcher.everything().map((docs, at) => unscored(matcher.reader.segments[at]!.docs, docs));
  return matcher.reader.segments.map(({ docs }, segment) => {
    if (sums.score.length < docs.count) sums = accumulators(docs.count);
    return collect(docs, accumulate(docs, segment, evidence), evidence, isSentence);
  });
}

function unscored(columns: Docs, docs: Int32Array): Scored {
  const { length } = docs;
  return {
    columns,
    docs,
    scores: new Float32Array(length),
    tiers: new Uint8Array(length),
    clauses: new Uint8Array(length),
  };
}

/** Returns how many docs were touched. */
function accumulate({ kind, words }: Docs, segment: number, evidence: Evidence[]): number {
  const { score, covered, matched, exact, required, touched } = sums;
  const { k1, b } = BLOCK;
  const floor = presence(evidence.length);
  let count = 0;
  for (const { matches, weight, clause } of evidence) {
    const found = matches[segment]!;
    for (let at = 0; at < found.docs.length; at++) {
      const doc = found.docs[at]!;
      const asTyped = found.exact[at]! > 0;
      const frequency = found.all[at]!;
      const saturation = frequency / (frequency + k1 * (1 - b + (b * words[doc]!) / USUAL_WORDS[kind[doc]!]!));
      if (matched[doc]!++ === 0) touched[count++] = doc;
      score[doc]! += weight * (floor + saturation) * (asTyped ? 1 : OTHER_FORM);
      covered[doc]! += weight;
      if (asTyped) exact[doc]!++;
      if (clause.required) required[doc]!++;
    }
  }
  return count;
}

function collect(columns: Docs, count: number, evidence: Evidence[], isSentence: boolean): Scored {
  const { score, covered, matched, exact, required, touched } = sums;
  const findable = sum(evidence, ({ docs, weight }) => (docs > 0 ? weight : 0));
  const findableClauses = evidence.filter(({ docs }) => docs > 0).length;
  const requiredClauses = evidence.filter(({ clause }) => clause.required).length;
  const { docs, scores, tiers, clauses } = unscored(columns, new Int32Array(count));
  let length = 0;
  for (let at = 0; at < count; at++) {
    const doc = touched[at]!;
    if (required[doc] === requiredClauses) {
      const kind = columns.kind[doc]!;
      const hasAll = !isSentence && matched[doc] === findableClauses;
      docs[length] = doc;
      scores[length] = KIND_WEIGHT[kind]! * score[doc]! * Math.sqrt(covered[doc]! / findable);
      tiers[length] = tierOf(kind, hasAll, exact[doc] === findableClauses);
      clauses[length++] = matched[doc]!;
    }
    score[doc] = covered[doc] = matched[doc] = exact[doc] = required[doc] = 0;
  }
  return { columns, docs: docs.subarray(0, length), scores, tiers, clauses };
}

function tierOf(kind: number, hasEveryWord: boolean, asTyped: boolean): number {
  if (kind === INJECTED || kind >= ECHO) return hasEveryWord ? TIER.background : TIER.partialBackground;
  if (!hasEveryWord) return TIER.partial;
  return asTyped ? TIER.asTyped : TIER.everyWord;
}
