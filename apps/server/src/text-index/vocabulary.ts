import { wordKey } from "./terms.ts";
import type { Tokens } from "./tokens.ts";

/** A token's two hashes, 1 + its term (0 in a free slot), and one unused. */
const SLOT = 4;

/** Numbers the terms that an indexer meets. A token that was met before costs no string, stemming or sorting. */
export class Vocabulary {
  readonly keys: string[] = [];
  readonly #labels = new Map<string, number>();
  #slots = new Int32Array(SLOT << 16);
  #ordered = new Int32Array();

  wordId(tokens: Tokens, token: number): number {
    const hashA = tokens.hashes[2 * token]!;
    const hashB = tokens.hashes[2 * token + 1]!;
    const slots = this.#slots;
    const slot = slotOf(slots, hashA, hashB);
    return slots[slot + 2] ? slots[slot + 2]! - 1 : this.#add(slot, hashA, hashB, wordKey(tokens.form(token)));
  }

  labelId(key: string): number {
    const id = this.#labels.get(key) ?? this.keys.push(key) - 1;
    this.#labels.set(key, id);
    return id;
  }

  /** All terms, in the order of their keys. */
  inOrder(): Int32Array {
    const { keys } = this;
    const known = this.#ordered;
    const added = Array.from({ length: keys.length - known.length }, (_, index) => known.length + index);
    added.sort((a, b) => (keys[a]! < keys[b]! ? -1 : 1));
    const ordered = new Int32Array(keys.length);
    let from = 0;
    for (const [index, term] of added.entries()) {
      let [low, high] = [from, known.length];
      while (low < high) {
        const middle = (low + high) >>> 1;
        if (keys[known[middle]!]! < keys[term]!) low = middle + 1;
        else high = middle;
      }
      for (; from < low; from++) ordered[from + index] = known[from]!;
      ordered[from + index] = term;
    }
    ordered.set(known.subarray(from), from + added.length);
    this.#ordered = ordered;
    return ordered;
  }

  #add(slot: number, hashA: number, hashB: number, key: string): number {
    const count = this.keys.push(key);
    this.#slots.set([hashA, hashB, count], slot);
    if (2 * SLOT * count > this.#slots.length) {
      const old = this.#slots;
      this.#slots = new Int32Array(2 * old.length);
      for (let from = 0; from < old.length; from += SLOT) {
        if (old[from + 2])
          this.#slots.set(old.subarray(from, from + SLOT), slotOf(this.#slots, old[from]!, old[from + 1]!));
      }
    }
    return count - 1;
  }
}

/** The slot that holds these hashes, or the free one where they belong. */
function slotOf(slots: Int32Array, hashA: number, hashB: number): number {
  const mask = slots.length - SLOT;
  let slot = (hashA ^ (hashB >>> 9)) & mask;
  while (slots[slot + 2] !== 0 && (slots[slot] !== hashA || slots[slot + 1] !== hashB)) slot = (slot + SLOT) & mask;
  return slot;
}
