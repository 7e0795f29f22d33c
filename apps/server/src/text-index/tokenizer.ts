/**
 * Splits text into tokens, the same way for the index, for queries and for highlights.
 * A word is a run of letters and digits, and words are numbered by *position*. Further tokens share their word's
 * position: the parts of a camelCase word, and the word with punctuation that gives it its meaning (C++, #12, --force).
 */
import { CLASSES, classify, DIGIT, FOLDED, LOWER, SEPARATOR, SOLITARY, UPPER } from "./characters.ts";

export const WORD = 0;
export const PART = 1;
export const MARKED = 2;

/** Longer words are known by their start, and are not split: they are hashes or encoded data. */
export const MAX_TERM_LENGTH = 100;

export type TokenSink = (start: number, end: number, position: number, role: number) => void;

const code = (character: string) => character.charCodeAt(0);
const [HASH, PLUS, PERCENT, DASH, LETTER_S] = [code("#"), code("+"), code("%"), code("-"), code("s")];

/** A word comes before its further tokens. Returns the number of words. */
export function tokenize(text: string, sink: TokenSink): number {
  const { length } = text;
  let position = 0;
  for (let at = 0; at < length; ) {
    const unit = text.charCodeAt(at);
    const first = CLASSES[unit] || classify(unit);
    const start = at++;
    if (first === SEPARATOR || first > DIGIT) continue;
    if (first === SOLITARY) {
      if ((unit & 0xfc00) === 0xd800 && classAt(text, at) === SOLITARY) at++;
      sink(start, at, position++, WORD);
      continue;
    }
    let seen = 0;
    for (; at < length; at++) {
      const next = text.charCodeAt(at);
      const kind = CLASSES[next] || classify(next);
      if (kind < LOWER) break;
      seen |= 1 << kind;
    }
    sink(start, at, position, WORD);
    if (seen & (1 << UPPER) && at - start <= MAX_TERM_LENGTH) emitParts(text, start, at, position, sink);
    emitMarked(text, start, at, position, first === DIGIT && (seen & ~(1 << DIGIT)) === 0, sink);
    position++;
  }
  return position;
}

/** The token as the index spells it. */
export function formOf(text: string, start: number, end: number): string {
  let form = "";
  for (let at = start; at < end && form.length < MAX_TERM_LENGTH; at++) {
    const folded = FOLDED[text.charCodeAt(at)];
    if (folded) form += String.fromCharCode(folded);
  }
  return form;
}

function classAt(text: string, at: number): number {
  if (at < 0 || at >= text.length) return SEPARATOR;
  const unit = text.charCodeAt(at);
  return CLASSES[unit] || classify(unit);
}

/** getUser, utf8Decode and HTTPServer have two parts each; URLs has one. */
function emitParts(text: string, start: number, end: number, position: number, sink: TokenSink): void {
  let from = start;
  for (let at = start + 1; at < end; at++) {
    if (classAt(text, at) !== UPPER) continue;
    if (classAt(text, at - 1) === UPPER) {
      const isPlural = text.charCodeAt(at + 1) === LETTER_S && classAt(text, at + 2) !== LOWER;
      if (classAt(text, at + 1) !== LOWER || isPlural) continue;
    }
    sink(from, at, position, PART);
    from = at;
  }
  if (from > start) sink(from, end, position, PART);
}

function emitMarked(text: string, start: number, end: number, position: number, isNumber: boolean, sink: TokenSink) {
  const before = start > 0 ? text.charCodeAt(start - 1) : 0;
  const after = end < text.length ? text.charCodeAt(end) : 0;
  if (isNumber) {
    if (before === HASH) sink(start - 1, end, position, MARKED);
    else if (after === PERCENT) sink(start, end + 1, position, MARKED);
  } else if (before === DASH) {
    const isFlag = start > 1 && text.charCodeAt(start - 2) === DASH && classAt(text, start - 3) < LOWER;
    if (isFlag) sink(start - 2, end, position, MARKED);
  } else if (end - start === 1) {
    if (after === HASH) sink(start, end + 1, position, MARKED);
    else if (after === PLUS && text.charCodeAt(end + 1) === PLUS) sink(start, end + 2, position, MARKED);
  }
}
