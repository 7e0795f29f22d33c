/** Finds the docs that match patterns, among those that the scope and the filters admit. */
import type { Postings } from "../../text-index/postings.ts";
import type { IndexReader } from "../../text-index/reader.ts";
import type { BlockFilters } from "../query/block-filters.ts";
import { type Pattern, sequencesOf } from "../query/pattern.ts";
import type { Scope } from "../scope.ts";
import { findSequence } from "./sequences.ts";

/** Of one segment, in no order. */
export interface Matches {
  docs: Int32Array;
  /** Occurrences as typed. */
  exact: Int32Array;
  /** Occurrences in any form. */
  all: Int32Array;
}

/** Counters by doc, which are all 0 between uses. They are only used without an `await` in between. */
let exactCounts = new Int32Array();
let looseCounts = new Int32Array();

export class Matcher {
  readonly reader: IndexReader;
  readonly scope: Scope;
  readonly #filters: BlockFilters;
  /** By segment, where gates or exclusions apply: 1 for the docs that they leave. */
  #open: Uint8Array[] | undefined;

  constructor(reader: IndexReader, scope: Scope, filters: BlockFilters) {
    this.reader = reader;
    this.scope = scope;
    this.#filters = filters;
  }

  /** Must come first, with every pattern that will be matched. Docs that match any of `excluded` match nothing. */
  async prepare(patterns: Pattern[], excluded: Pattern[]): Promise<void> {
    const { gates } = this.#filters;
    await this.reader.load(
      [...patterns, ...excluded, ...gates.flat()].flatMap(sequencesOf).flatMap(({ steps }) => steps),
    );
    for (const gate of gates) this.#open = this.#flags(await this.match(gate), 1);
    if (excluded.length > 0) this.#open = this.#flags(await this.match(excluded), 0);
  }

  /** For each segment, the docs that match any of the patterns. */
  async match(patterns: Pattern[]): Promise<Matches[]> {
    const found = { exact: [] as Postings[][][], loose: [] as Postings[][][] };
    for (const pattern of patterns) {
      for (const route of ["exact", "loose"] as const) {
        if (pattern[route]) found[route].push(await findSequence(this.reader, pattern[route]));
      }
    }
    const within = (lists: Postings[][][], segment: number) => lists.flatMap((bySegment) => bySegment[segment]!);
    return this.reader.segments.map((_, at) => this.#unite(at, within(found.exact, at), within(found.loose, at)));
  }

  /** For each segment, every admitted doc. */
  everything(): Int32Array[] {
    return this.reader.segments.map(({ docs: { count } }, at) => {
      const docs = new Int32Array(count);
      for (let doc = 0; doc < count; doc++) docs[doc] = doc;
      return this.#admitted(at, docs);
    });
  }

  #unite(segment: number, exactLists: Postings[], looseLists: Postings[]): Matches {
    const { count } = this.reader.segments[segment]!.docs;
    if (exactCounts.length < count) [exactCounts, looseCounts] = [new Int32Array(count), new Int32Array(count)];
    const [exactOf, looseOf] = [exactCounts, looseCounts];
    const bound = [...exactLists, ...looseLists].reduce((total, { docs }) => total + docs.length, 0);
    const touched = new Int32Array(Math.min(bound, count));
    let length = 0;
    for (const [lists, counters] of [
      [looseLists, looseOf],
      [exactLists, exactOf],
    ] as const) {
      for (const { docs, counts } of lists) {
        for (let at = 0; at < docs.length; at++) {
          const doc = docs[at]!;
          if ((exactOf[doc]! | looseOf[doc]!) === 0) touched[length++] = doc;
          counters[doc]! += counts[at]!;
        }
      }
    }

    const docs = this.#admitted(segment, touched.slice(0, length));
    const [exact, all] = [new Int32Array(docs.length), new Int32Array(docs.length)];
    for (let at = 0; at < docs.length; at++) {
      exact[at] = exactOf[docs[at]!]!;
      all[at] = Math.max(exact[at]!, looseOf[docs[at]!]!);
    }
    for (let at = 0; at < length; at++) exactOf[touched[at]!] = looseOf[touched[at]!] = 0;
    return { docs, exact, all };
  }

  /** Filters `docs` in place. */
  #admitted(segment: number, docs: Int32Array): Int32Array {
    const { stream, kind, time } = this.reader.segments[segment]!.docs;
    const { kinds, since, until } = this.#filters;
    const { sessionOf } = this.scope;
    const open = this.#open?.[segment];
    let length = 0;
    for (let at = 0; at < docs.length; at++) {
      const doc = docs[at]!;
      if (stream[doc]! >= sessionOf.length || sessionOf[stream[doc]!] === 0) continue;
      if (!((kinds >> kind[doc]!) & 1) || time[doc]! < since || time[doc]! > until) continue;
      if (!open || open[doc]) docs[length++] = doc;
    }
    return docs.subarray(0, length);
  }

  /** A gate leaves only its matches open; an exclusion shuts its matches among what was open. */
  #flags(matches: Matches[], flag: 0 | 1): Uint8Array[] {
    return matches.map(({ docs }, at) => {
      const { count } = this.reader.segments[at]!.docs;
      const flags = flag ? new Uint8Array(count) : (this.#open?.[at] ?? new Uint8Array(count).fill(1));
      for (const doc of docs) flags[doc] = flag;
      return flags;
    });
  }
}
