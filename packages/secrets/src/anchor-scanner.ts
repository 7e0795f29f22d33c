/**
 * Finds many short literals in one pass, ignoring case.
 *
 * It loads four bytes, a gram, at every second offset. Any five bytes of an anchor hold two grams, one at an even
 * offset and one at an odd one, so a filter that knows both misses nothing. A shorter anchor is padded with wildcards.
 * The filter hashes a gram's first three bytes to a slot, in which the fourth picks a bit.
 */

/** Clears the bit that tells upper from lower case. It folds some punctuation too, which the rules sort out. */
const FOLD = 0x5f;
const FOLDED_BYTES = Array.from({ length: FOLD + 1 }, (_, byte) => byte).filter((byte) => byte === (byte & FOLD));
/** With 13 bits the filter fits the fastest cache, but its false hits make a scan a sixth slower. */
const SLOT_BITS = 16;
const COMMONEST_FIRST = "etaoinsrlcdu_-hpmgf.bywvkxjqz";

interface Candidate<T> {
  anchor: string;
  /** Where the gram starts, counted from the start of the anchor. */
  offset: number;
  value: T;
}

export class AnchorScanner<T> {
  readonly #filter = new Int32Array(1 << SLOT_BITS);
  readonly #candidates = new Array<Candidate<T>[] | undefined>(1 << SLOT_BITS);

  /** Anchors are ASCII and three bytes long or more. */
  constructor(entries: [anchor: string, value: T][]) {
    for (const [anchor, value] of entries) {
      const offset = anchor.length > 3 ? rarestOffset(anchor) : -1;
      this.#add({ anchor, offset, value });
      this.#add({ anchor, offset: offset + 1, value });
    }
  }

  /** Calls `visit` at the start of every anchor that has a byte after it. */
  scan(bytes: Buffer, visit: (value: T, at: number) => void): void {
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const last = bytes.length - 4;
    for (let at = nextHit(view, this.#filter, 0, last); at <= last; at = nextHit(view, this.#filter, at + 2, last)) {
      for (const { anchor, offset, value } of this.#candidates[slotOf(view.getInt32(at, true))]!) {
        if (isAt(bytes, at - offset, anchor)) visit(value, at - offset);
      }
    }
  }

  #add(candidate: Candidate<T>): void {
    const { anchor, offset } = candidate;
    const byte = (index: number) => anchor.charCodeAt(offset + index);
    const fourthBits = offset + 3 < anchor.length ? 1 << byte(3) : ~0;
    for (const first of offset < 0 ? FOLDED_BYTES : [byte(0)]) {
      const slot = slotOf(first | (byte(1) << 8) | (byte(2) << 16));
      this.#filter[slot]! |= fourthBits;
      const known = this.#candidates[slot] ?? [];
      if (!known.includes(candidate)) this.#candidates[slot] = [...known, candidate];
    }
  }
}

/** Where the five bytes start that ordinary text is least likely to hold: "oriza" and not "ation". */
function rarestOffset(anchor: string): number {
  const ranks = [...anchor.toLowerCase()].map((byte) => COMMONEST_FIRST.indexOf(byte) + 1 || COMMONEST_FIRST.length);
  const rarities = ranks
    .slice(0, Math.max(anchor.length - 4, 1))
    .map((_, at) => ranks.slice(at, at + 5).reduce((a, b) => a * b));
  return rarities.indexOf(Math.max(...rarities));
}

function slotOf(gram: number): number {
  return Math.imul(gram & 0x5f5f5f, 0x9e3779b1) >>> (32 - SLOT_BITS);
}

/** The lowest bit says whether the gram at `at` may belong to an anchor. A shift counts modulo 32. */
function probe(view: DataView, filter: Int32Array, at: number): number {
  const gram = view.getInt32(at, true);
  return filter[slotOf(gram)]! >> (gram >> 24);
}

function nextHit(view: DataView, filter: Int32Array, from: number, last: number): number {
  let at = from;
  // Nearly all the time is spent here, and four probes to a branch run faster than one.
  for (; at + 6 <= last; at += 8) {
    const firstHalf = probe(view, filter, at) | probe(view, filter, at + 2);
    if ((firstHalf | probe(view, filter, at + 4) | probe(view, filter, at + 6)) & 1) break;
  }
  while (at <= last && !(probe(view, filter, at) & 1)) at += 2;
  return at;
}

function isAt(bytes: Buffer, at: number, anchor: string): boolean {
  if (at < 0 || at + anchor.length > bytes.length) return false;
  for (let i = 0; i < anchor.length; i++) if ((bytes[at + i]! ^ anchor.charCodeAt(i)) & FOLD) return false;
  return true;
}
