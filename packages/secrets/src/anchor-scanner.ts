/**
 * Finds many short literals in one pass, ignoring case.
 *
 * It hashes the three bytes at every second offset. The last four bytes of an anchor hold two such grams, one at an
 * even offset and one at an odd one, so a table of both misses nothing.
 */

/** Clears the bit that tells upper from lower case. It folds some punctuation too, which rules sort out. */
const FOLD = 0x5f;
const GRAM_MASK = FOLD * 0x010101;
const SLOT_BITS = 16;

interface Candidate<T> {
  anchor: string;
  /** Where the gram lies within the anchor. */
  offset: number;
  value: T;
}

export class AnchorScanner<T> {
  /** For each hash, an index into `#buckets`, or 0 for none. */
  readonly #slots = new Uint16Array(1 << SLOT_BITS);
  readonly #buckets: Candidate<T>[][] = [[]];

  constructor(entries: [anchor: string, value: T][]) {
    for (const [anchor, value] of entries) {
      const first = Math.max(anchor.length - 4, 0);
      // The later gram first, because on a hit it stands for the earlier start.
      for (const offset of [first + 1, first]) this.#add({ anchor, offset, value });
    }
  }

  /** Calls `visit` at the start of every anchor that has two more bytes after it. */
  scan(bytes: Buffer, visit: (value: T, at: number) => void): void {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const slots = this.#slots;
    const last = bytes.length - 4;
    for (let at = nextHit(view, slots, 0, last); at <= last; at = nextHit(view, slots, at + 2, last)) {
      for (const { anchor, offset, value } of this.#buckets[slots[slotOf(view.getInt32(at, true))]!]!) {
        if (isAt(bytes, at - offset, anchor)) visit(value, at - offset);
      }
    }
  }

  #add(candidate: Candidate<T>): void {
    const { anchor, offset } = candidate;
    const pair = anchor.charCodeAt(offset) | (anchor.charCodeAt(offset + 1) << 8);
    if (offset + 2 < anchor.length) this.#bucket(pair | (anchor.charCodeAt(offset + 2) << 16)).push(candidate);
    // The second gram of a three-byte anchor ends in whatever follows it.
    else
      for (let next = 0; next <= FOLD; next++)
        if (next === (next & FOLD)) this.#bucket(pair | (next << 16)).push(candidate);
  }

  #bucket(gram: number): Candidate<T>[] {
    const slot = slotOf(gram);
    this.#slots[slot] ||= this.#buckets.push([]) - 1;
    return this.#buckets[this.#slots[slot]]!;
  }
}

function slotOf(word: number): number {
  return Math.imul(word & GRAM_MASK, 0x9e3779b1) >>> (32 - SLOT_BITS);
}

function nextHit(view: DataView, slots: Uint16Array, from: number, last: number): number {
  let at = from;
  while (at <= last && slots[slotOf(view.getInt32(at, true))] === 0) at += 2;
  return at;
}

function isAt(bytes: Buffer, at: number, anchor: string): boolean {
  if (at < 0 || at + anchor.length > bytes.length) return false;
  for (let i = 0; i < anchor.length; i++) if ((bytes[at + i]! ^ anchor.charCodeAt(i)) & FOLD) return false;
  return true;
}
