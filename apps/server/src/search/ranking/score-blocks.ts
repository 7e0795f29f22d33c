/** Scores every matching block: BM25, weighed by the block's kind and by how much of the query it covers. */
import { sum } from "../../runtime/collections.ts";
import { type Docs, ECHO, kindCode } from "../../text-index/docs.ts";
import type { Postings } from "../../text-index/postings.ts";
import type { Evidence } from "./evidence.ts";
import type { Matcher } from "./matcher.ts";
import { BLOCK, KIND_WEIGHT, OTHER_FORM, presence, USUAL_WORDS } from "./weights.ts";

/** Blocks are ordered by tier, then by score. Injected text and echoes are *background*: last among their like. */
const TIER = { partialBackground: 0, partial: 1, background: 2, everyWord: 3, asTyped: 4 };
/** More than any score, so that tier × this + score is one number to sort by. */
export const TIER_SPAN = 1e5;

/** The matching blocks of one segment, in the order of their docs. */
export interface Scored {
  columns: Docs;
  docs: Int32Array;
  /** Tier × `TIER_SPAN` + score. */
  ranks: Float64Array;
  /** How many clauses each matches. */
  clauses: Uint8Array;
}

const INJECTED = kindCode("injected");
const DILUTION = USUAL_WORDS.map((words) => (BLOCK.k1 * BLOCK.b) / words);
const UNDILUTED = BLOCK.k1 * (1 - BLOCK.b);

/** A doc's counts are the bytes of one number: its last clause, then its clauses, those as typed, and those required. */
const [MATCHED, AS_TYPED, REQUIRED] = [1 << 8, 1 << 16, 1 << 24];

/** By doc, and all 0 between uses. `sums` holds pairs: the score, and the weight of the clauses matched. */
let counts = new Int32Array();
let sums = new Float32Array();

/** A sentence's words are rarely all in its answer, so there its blocks compete on score alone. */
export function scoreBlocks(matcher: Matcher, evidence: Evidence[], isSentence: boolean): Scored[] {
  const floor = presence(evidence.length);
  const whole = {
    weight: sum(evidence, ({ docs, weight }) => (docs > 0 ? weight : 0)),
    clauses: isSentence ? -1 : evidence.filter(({ docs }) => docs > 0).length,
    required: evidence.filter(({ clause }) => clause.required).length,
  };
  return matcher.reader.segments.map(({ docs: columns }, segment) => {
    const open = matcher.open[segment]!;
    if (evidence.length === 0) return everything(columns, open);
    matcher.reader.clock.check();
    if (counts.length < columns.count)
      [counts, sums] = [new Int32Array(columns.count), new Float32Array(2 * columns.count)];
    let touched = 0;
    for (const [index, { matches, weight, clause }] of evidence.entries()) {
      const mark = index + 1 + MATCHED + (clause.required ? REQUIRED : 0);
      const { exact, loose } = matches[segment]!;
      for (const list of exact) touched += accumulate(columns, open, list, mark + AS_TYPED, weight, 1, floor);
      for (const list of loose) touched += accumulate(columns, open, list, mark, weight, OTHER_FORM, floor);
    }
    return collect(columns, touched, whole);
  });
}

function everything(columns: Docs, open: Uint8Array): Scored {
  const docs = new Int32Array(open.length);
  let length = 0;
  for (let doc = 0; doc < open.length; doc++) if (open[doc]) docs[length++] = doc;
  return { columns, docs: docs.subarray(0, length), ranks: new Float64Array(length), clauses: new Uint8Array(length) };
}

/** A clause counts once in a doc, by the first list that has it. Returns how many docs are new. */
function accumulate(
  columns: Docs,
  open: Uint8Array,
  list: Postings,
  mark: number,
  weight: number,
  form: number,
  floor: number,
): number {
  const { kind, words } = columns;
  const { docs, counts: frequencies } = list;
  const countsOf = counts;
  const sumsOf = sums;
  let added = 0;
  for (let at = 0; at < docs.length; at++) {
    const doc = docs[at]!;
    const known = countsOf[doc]!;
    if (open[doc] === 0 || (known & 0xff) === (mark & 0xff)) continue;
    if (known === 0) added++;
    countsOf[doc] = (known & ~0xff) + mark;
    const frequency = frequencies[at]!;
    const density = frequency / (frequency + UNDILUTED + words[doc]! * DILUTION[kind[doc]!]!);
    sumsOf[2 * doc]! += weight * form * (floor + density);
    sumsOf[2 * doc + 1]! += weight;
  }
  return added;
}

function collect(columns: Docs, touched: number, whole: { weight: number; clauses: number; required: number }): Scored {
  const docs = new Int32Array(touched);
  const ranks = new Float64Array(touched);
  const clauses = new Uint8Array(touched);
  const countsOf = counts;
  const sumsOf = sums;
  let length = 0;
  for (let doc = 0, left = touched; left > 0; doc++) {
    const known = countsOf[doc]!;
    if (known === 0) continue;
    left--;
    if (known >> 24 === whole.required) {
      const kind = columns.kind[doc]!;
      const matched = (known >> 8) & 0xff;
      const tier = tierOf(kind, matched === whole.clauses, ((known >> 16) & 0xff) === matched);
      docs[length] = doc;
      ranks[length] =
        tier * TIER_SPAN + KIND_WEIGHT[kind]! * sumsOf[2 * doc]! * Math.sqrt(sumsOf[2 * doc + 1]! / whole.weight);
      clauses[length++] = matched;
    }
    countsOf[doc] = sumsOf[2 * doc] = sumsOf[2 * doc + 1] = 0;
  }
  return { columns, docs: docs.subarray(0, length), ranks, clauses };
}

function tierOf(kind: number, hasEveryWord: boolean, asTyped: boolean): number {
  if (kind === INJECTED || kind >= ECHO) return hasEveryWord ? TIER.background : TIER.partialBackground;
  if (!hasEveryWord) return TIER.partial;
  return asTyped ? TIER.asTyped : TIER.everyWord;
}

export function scoreIn(rank: number): number {
  return rank - Math.floor(rank / TIER_SPAN) * TIER_SPAN;
}
