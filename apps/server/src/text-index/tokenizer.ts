/**
 * Splits text into tokens, the same way for the index, for queries and for highlights.
 * A word is a run of letters and digits, and words are numbered by *position*. Further tokens share their word's
 * position: the parts of a camelCase word, and the word with punctuation that gives it its meaning (C++, #12, --force).
 */
import { ACCENT, DIGIT, LOWER, SEPARATOR, SOLITARY, TRAITS, traitsOf, UPPER } from "./characters.ts";
import { MARKED, MAX_TERM_LENGTH, MAX_TEXT_LENGTH, mixA, mixB, PART, SEED_A, SEED_B, Tokens, WORD } from "./tokens.ts";

const code = (character: string) => character.charCodeAt(0);
const [HASH, PLUS, PERCENT, DASH, LETTER_S] = [code("#"), code("+"), code("%"), code("-"), code("s")];
const [ARROW, SPACE, NEWLINE] = [code("→"), code(" "), code("\n")];

const shared = new Tokens();
const unitBytes = Buffer.from(shared.units.buffer);

/** A word comes before its further tokens. The result is overwritten by the next call. */
export function tokenize(text: string): Tokens {
  // Strings come in several inner forms, and reading one array is twice as fast as telling them apart.
  const length = unitBytes.write(text, 0, 2 * MAX_TEXT_LENGTH, "utf16le") / 2;
  shared.units.fill(0, length, length + 3);
  shared.count = shared.words = 0;
  scan(shared, length);
  return shared;
}

function scan(tokens: Tokens, length: number): void {
  const traits = TRAITS;
  const { units } = tokens;
  for (let at = 0; at < length; ) {
    let trait = traits[units[at]!]! || traitsOf(units[at]!);
    const first = trait >> 16;
    const start = at++;
    if (first === SEPARATOR || first === ACCENT) continue;
    if (first === SOLITARY) {
      if ((units[start]! & 0xfc00) === 0xd800 && (units[at]! & 0xfc00) === 0xdc00) at++;
      tokens.add(start, at, WORD);
      tokens.words++;
      continue;
    }
    let hashA = mixA(SEED_A, trait & 0xffff);
    let hashB = mixB(SEED_B, trait & 0xffff);
    let later = 0;
    for (; ; at++) {
      trait = traits[units[at]!]! || traitsOf(units[at]!);
      if (trait < LOWER << 16) break;
      later |= 1 << (trait >> 16);
      hashA = mixA(hashA, trait & 0xffff);
      hashB = mixB(hashB, trait & 0xffff);
    }
    const isNumber = first === DIGIT && (later & ~(1 << DIGIT)) === 0;
    // A file's line numbers, as agents print them, are no part of its text: a phrase runs on across them.
    if (isNumber && units[at] === ARROW && startsLine(units, start)) continue;
    if (later & (1 << ACCENT) || at - start > MAX_TERM_LENGTH) tokens.add(start, at, WORD);
    else tokens.push(start, at, WORD, hashA, hashB);
    if (later & (1 << UPPER) && at - start <= MAX_TERM_LENGTH) addParts(tokens, start, at);
    addMarked(tokens, start, at, isNumber);
    tokens.words++;
  }
}

function startsLine(units: Uint16Array, start: number): boolean {
  let at = start;
  while (at > 0 && units[at - 1] === SPACE) at--;
  return at > 0 ? units[at - 1] === NEWLINE : start > 0;
}

function classAt(units: Uint16Array, at: number): number {
  return at < 0 ? SEPARATOR : traitsOf(units[at]!) >> 16;
}

/** getUser, utf8Decode and HTTPServer have two parts each; URLs has one. */
function addParts(tokens: Tokens, start: number, end: number): void {
  const { units } = tokens;
  let from = start;
  for (let at = start + 1; at < end; at++) {
    if (classAt(units, at) !== UPPER) continue;
    if (classAt(units, at - 1) === UPPER) {
      const isPlural = units[at + 1] === LETTER_S && classAt(units, at + 2) !== LOWER;
      if (classAt(units, at + 1) !== LOWER || isPlural) continue;
    }
    tokens.add(from, at, PART);
    from = at;
  }
  if (from > start) tokens.add(from, end, PART);
}

function addMarked(tokens: Tokens, start: number, end: number, isNumber: boolean): void {
  const { units } = tokens;
  const before = start > 0 ? units[start - 1] : 0;
  const after = units[end];
  if (isNumber) {
    if (before === HASH) tokens.add(start - 1, end, MARKED);
    else if (after === PERCENT) tokens.add(start, end + 1, MARKED);
  } else if (before === DASH) {
    if (start > 1 && units[start - 2] === DASH && classAt(units, start - 3) < LOWER) tokens.add(start - 2, end, MARKED);
  } else if (end - start === 1) {
    if (after === HASH) tokens.add(start, end + 1, MARKED);
    else if (after === PLUS && units[end + 1] === PLUS) tokens.add(start, end + 2, MARKED);
  }
}
