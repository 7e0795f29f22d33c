import { randomInt } from "node:crypto";
import { TRAITS } from "./characters.ts";

/** The most text that is read at once. It keeps a position within 16 bits, and the cost of a snippet small. */
export const MAX_TEXT_LENGTH = 60_000;
/** Longer words are known by their start, and are not split: they are hashes or encoded data. */
export const MAX_TERM_LENGTH = 100;

export const WORD = 0;
export const PART = 1;
export const MARKED = 2;

/** Hashes never leave the process. Unknown seeds keep anyone from writing a word that passes for another. */
export const [SEED_A, SEED_B] = [randomInt(2 ** 30), randomInt(2 ** 30)];

export function mixA(hash: number, folded: number): number {
  return Math.imul(hash ^ folded, 0x01000193);
}

export function mixB(hash: number, folded: number): number {
  return Math.imul(((hash << 13) | (hash >>> 19)) + folded, 0x5bd1e995);
}

/** No text gives more than one token for each character and one for each word. */
const CAPACITY = 2 * MAX_TEXT_LENGTH;

/** The tokens of one text, in columns: an index has millions of them, too many to be objects. */
export class Tokens {
  /** The text, and a 0 after it. */
  readonly units = new Uint16Array(MAX_TEXT_LENGTH + 4);
  readonly starts = new Uint16Array(CAPACITY);
  readonly ends = new Uint16Array(CAPACITY);
  readonly positions = new Uint16Array(CAPACITY);
  readonly roles = new Uint8Array(CAPACITY);
  /** Two for each token, which together stand for its form. */
  readonly hashes = new Int32Array(2 * CAPACITY);
  count = 0;
  words = 0;

  push(start: number, end: number, role: number, hashA: number, hashB: number): void {
    const token = this.count++;
    this.starts[token] = start;
    this.ends[token] = end;
    this.positions[token] = this.words;
    this.roles[token] = role;
    this.hashes[2 * token] = hashA;
    this.hashes[2 * token + 1] = hashB;
  }

  /** For a token whose hashes are not known yet. */
  add(start: number, end: number, role: number): void {
    let [hashA, hashB] = [SEED_A, SEED_B];
    for (let at = start, length = 0; at < end && length < MAX_TERM_LENGTH; at++) {
      const folded = this.#folded(at);
      if (folded === 0) continue;
      hashA = mixA(hashA, folded);
      hashB = mixB(hashB, folded);
      length++;
    }
    this.push(start, end, role, hashA, hashB);
  }

  /** The token as the index spells it. */
  form(token: number): string {
    const folded: number[] = [];
    for (let at = this.starts[token]!; at < this.ends[token]! && folded.length < MAX_TERM_LENGTH; at++) {
      if (this.#folded(at)) folded.push(this.#folded(at));
    }
    return String.fromCharCode(...folded);
  }

  /** The tokens whose first character has its low byte flagged. */
  startingWith(flags: Uint8Array): number[] {
    const found: number[] = [];
    for (let token = 0; token < this.count; token++)
      if (flags[this.#folded(this.starts[token]!) & 0xff]) found.push(token);
    return found;
  }

  place(token: number): { start: number; end: number; position: number } {
    return { start: this.starts[token]!, end: this.ends[token]!, position: this.positions[token]! };
  }

  /** Punctuation that has not been met yet folds to itself. */
  #folded(at: number): number {
    const unit = this.units[at]!;
    return (TRAITS[unit] || unit) & 0xffff;
  }
}
