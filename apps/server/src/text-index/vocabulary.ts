import { FOLDED } from "./characters.ts";
import { wordKey } from "./terms.ts";
import { formOf, MAX_TERM_LENGTH } from "./tokenizer.ts";

/** Numbers the terms that an indexer meets. A token that was met before costs no string and no stemming. */
export class Vocabulary {
  readonly keys: string[] = [];
  readonly #labels = new Map<string, number>();
  /** Open addressing, two numbers a slot: a hash, and where the spelling starts (0 in a free slot). */
  #slots = new Int32Array(2 << 16);
  /** For each word: its number (in two units), its length, its folded characters. */
  #spellings = new Uint16Array(1 << 16);
  #spellingsEnd = 1;

  wordId(text: string, start: number, end: number): number {
    // The token is folded to where its spelling would go, so a new word needs no second pass.
    const spellings = this.#spellings;
    const first = this.#spellingsEnd + 3;
    let last = first;
    let hash = 0x811c9dc5 | 0;
    for (let at = start; at < end && last - first < MAX_TERM_LENGTH; at++) {
      const folded = FOLDED[text.charCodeAt(at)]!;
      if (folded === 0) continue;
      spellings[last++] = folded;
      hash = Math.imul(hash ^ folded, 0x01000193);
    }
    const length = last - first;
    const slots = this.#slots;
    const mask = slots.length - 2;
    for (let slot = (hash ^ (hash >>> 15)) & mask; ; slot = (slot + 2) & mask) {
      const known = slots[slot + 1]!;
      if (known === 0) return this.#add(slot, hash, length, wordKey(formOf(text, start, end)));
      if (slots[slot] !== hash || spellings[known + 2] !== length) continue;
      let same = 0;
      while (same < length && spellings[known + 3 + same] === spellings[first + same]) same++;
      if (same === length) return spellings[known]! | (spellings[known + 1]! << 16);
    }
  }

  labelId(key: string): number {
    const id = this.#labels.get(key) ?? this.keys.push(key) - 1;
    this.#labels.set(key, id);
    return id;
  }

  #add(slot: number, hash: number, length: number, key: string): number {
    const id = this.keys.push(key) - 1;
    const start = this.#spellingsEnd;
    this.#spellings.set([id & 0xffff, id >>> 16, length], start);
    this.#spellingsEnd += 3 + length;
    this.#slots[slot] = hash;
    this.#slots[slot + 1] = start;
    if (this.#spellingsEnd + 3 + MAX_TERM_LENGTH > this.#spellings.length) {
      const grown = new Uint16Array(2 * this.#spellings.length);
      grown.set(this.#spellings);
      this.#spellings = grown;
    }
    if (this.keys.length * 4 > this.#slots.length) this.#rehash();
    return id;
  }

  #rehash(): void {
    const old = this.#slots;
    const slots = new Int32Array(2 * old.length);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      const hash = old[from]!;
      let slot = (hash ^ (hash >>> 15)) & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = hash;
      slots[slot + 1] = old[from + 1]!;
    }
    this.#slots = slots;
  }
}
