import type { ChunkWriter } from "./chunks.ts";
import { writePosting } from "./postings.ts";

/** Two numbers side by side, since they are always read and written together. */
const PAIR = 2;

/**
 * The tokens of one batch, gathered doc by doc and handed on term by term.
 * Each loop has a function to itself: sharing one, they are all compiled again as each is reached.
 */
export class Occurrences {
  /** A term, or in its place -1 - doc where a doc begins; then a position. */
  #tokens: Int32Array = new Int32Array(PAIR << 18);
  #length = 0;
  #doc = -1;
  #totals: Int32Array = new Int32Array(1 << 16);
  /** A doc, then a position. */
  #sorted: Int32Array = new Int32Array();

  /** Takes the most terms that there will be in all, and the most tokens that the doc will have. */
  beginDoc(terms: number, tokens: number): void {
    this.#totals = withRoom(this.#totals, terms);
    this.#tokens = withRoom(this.#tokens, this.#length + PAIR * (tokens + 1));
    this.#tokens[this.#length] = -1 - ++this.#doc;
    this.#length += PAIR;
  }

  add(term: number, position: number): void {
    const at = this.#length;
    this.#tokens[at] = term;
    this.#tokens[at + 1] = position;
    this.#length = at + PAIR;
    this.#totals[term]! += PAIR;
  }

  /** Writes every term of `order` that occurred, and forgets them all. */
  drain(order: Int32Array, keys: string[], writer: ChunkWriter): void {
    this.#sorted = withRoom(this.#sorted, this.#length);
    toStarts(this.#totals, order);
    scatter(this.#tokens, this.#length, this.#totals, this.#sorted);
    writeTerms(this.#sorted, this.#totals, order, keys, writer);
    this.#totals.fill(0);
    this.#length = 0;
    this.#doc = -1;
  }
}

function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const grown = new Int32Array(Math.ceil(1.5 * length));
  grown.set(array);
  return grown;
}

function toStarts(totals: Int32Array, order: Int32Array): void {
  for (let at = 0, start = 0; at < order.length; at++) {
    const total = totals[order[at]!]!;
    totals[order[at]!] = start;
    start += total;
  }
}

/** A counting sort, which keeps each term's tokens in the order of docs and positions. It leaves ends in `next`. */
function scatter(tokens: Int32Array, length: number, next: Int32Array, sorted: Int32Array): void {
  for (let at = 0, doc = 0; at < length; at += PAIR) {
    const term = tokens[at]!;
    if (term < 0) doc = -1 - term;
    else {
      const place = next[term]!;
      next[term] = place + PAIR;
      sorted[place] = doc;
      sorted[place + 1] = tokens[at + 1]!;
    }
  }
}

function writeTerms(
  sorted: Int32Array,
  ends: Int32Array,
  order: Int32Array,
  keys: string[],
  writer: ChunkWriter,
): void {
  for (let at = 0, start = 0; at < order.length; at++) {
    const end = ends[order[at]!]!;
    if (end === start) continue;
    writeTerm(writer, sorted, start, end);
    writer.endTerm(keys[order[at]!]!);
    start = end;
  }
}

function writeTerm({ postings, positions }: ChunkWriter, sorted: Int32Array, start: number, end: number): void {
  for (let at = start, previousDoc = 0; at < end; ) {
    const doc = sorted[at]!;
    let count = 0;
    for (let previous = 0; at < end && sorted[at] === doc; at += PAIR, count++) {
      positions.write(sorted[at + 1]! - previous);
      previous = sorted[at + 1]!;
    }
    writePosting(postings, doc - previousDoc, count);
    previousDoc = doc;
  }
}
