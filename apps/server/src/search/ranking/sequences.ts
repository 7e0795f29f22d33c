/** Finds the docs in which a sequence of terms occurs, and how often. */
import type { Postings } from "../../text-index/postings.ts";
import type { IndexReader, Term } from "../../text-index/reader.ts";
import { VarintReader } from "../../text-index/varint.ts";
import type { Sequence } from "../query/pattern.ts";

/** An occurrence is one number: doc × this + position. */
const DOC_SPAN = 2 ** 17;

/** For each segment, lists that may name a doc more than once: its counts add up. */
export async function findSequence(reader: IndexReader, sequence: Sequence): Promise<Postings[][]> {
  const termsBySegment = reader.segments.map((segment) => sequence.steps.map((step) => reader.terms(segment, step)));
  if (sequence.steps.length === 1) return termsBySegment.map((steps) => steps[0]!);

  const found = termsBySegment.map((steps, at) => ({
    steps,
    docs: docsWithAll(steps, reader.segments[at]!.docs.count),
  }));
  if (sequence.maxGap === Number.POSITIVE_INFINITY) {
    return found.map(({ docs }) => [{ docs, counts: new Int32Array(docs.length).fill(1) }]);
  }
  await reader.loadPositions(
    found.flatMap(({ steps, docs }) => steps.flat().filter((term) => shares(term.docs, docs))),
  );
  return found.map(({ steps, docs }) => {
    let ends: Float64Array | undefined;
    let candidates = docs;
    for (const terms of steps) {
      const next = occurrences(reader, terms, candidates);
      ends = ends ? following(ends, next, sequence) : next;
      if (ends !== next) candidates = countByDoc(ends).docs;
    }
    return [countByDoc(ends!)];
  });
}

function docsWithAll(steps: Term[][], docCount: number): Int32Array {
  if (steps.some((terms) => terms.length === 0)) return new Int32Array();
  const reached = new Uint16Array(docCount);
  const docs: number[] = [];
  for (const [step, terms] of steps.entries()) {
    for (const term of terms) {
      for (const doc of term.docs) {
        if (reached[doc] !== step) continue;
        reached[doc] = step + 1;
        if (step === steps.length - 1) docs.push(doc);
      }
    }
  }
  return Int32Array.from(docs).sort();
}

function shares(a: Int32Array, b: Int32Array): boolean {
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    if (a[i] === b[j]) return true;
    if (a[i]! < b[j]!) i++;
    else j++;
  }
  return false;
}

/** Of any of the terms within the candidates, in order. */
function occurrences(reader: IndexReader, terms: Term[], candidates: Int32Array): Float64Array {
  const found: number[] = [];
  for (const term of terms) {
    reader.clock.check();
    const { docs, counts } = term;
    let positions: VarintReader | undefined;
    for (let at = 0, next = 0, passed = 0; at < docs.length && next < candidates.length; at++) {
      const doc = docs[at]!;
      while (next < candidates.length && candidates[next]! < doc) next++;
      if (next === candidates.length || candidates[next] !== doc) {
        passed += counts[at]!;
        continue;
      }
      positions ??= new VarintReader(reader.positions(term));
      positions.skip(passed);
      passed = 0;
      for (let left = counts[at]!, occurrence = doc * DOC_SPAN; left > 0; left--) {
        occurrence += positions.read();
        found.push(occurrence);
      }
    }
  }
  const all = new Float64Array(found);
  return terms.length > 1 ? all.sort() : all;
}

/** Those of `next` that come within the gap after one of `ends`. */
function following(ends: Float64Array, next: Float64Array, { minGap, maxGap }: Sequence): Float64Array {
  const kept = new Float64Array(next.length);
  let length = 0;
  for (let at = 0, end = 0; at < next.length; at++) {
    const occurrence = next[at]!;
    while (end < ends.length && ends[end]! < occurrence - maxGap) end++;
    if (end < ends.length && ends[end]! <= occurrence - minGap) kept[length++] = occurrence;
  }
  return kept.subarray(0, length);
}

function countByDoc(found: Float64Array): Postings {
  const docs = new Int32Array(found.length);
  const counts = new Int32Array(found.length);
  let last = -1;
  for (let at = 0; at < found.length; at++) {
    const doc = Math.floor(found[at]! / DOC_SPAN);
    if (last < 0 || docs[last] !== doc) docs[++last] = doc;
    counts[last]!++;
  }
  return { docs: docs.subarray(0, last + 1), counts: counts.subarray(0, last + 1) };
}
