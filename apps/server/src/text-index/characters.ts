/** What each UTF-16 code unit is to the tokenizer, worked out when it is first met. */

export const SEPARATOR = 1;
/** Stands alone as a word: the characters of scripts without spaces, and emoji. */
export const SOLITARY = 2;
export const LOWER = 3;
export const UPPER = 4;
export const DIGIT = 5;
/** Part of a word, but not of its term. */
export const ACCENT = 6;

const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]/u;
const ACCENTS = /[\u0300-\u036f]|[\ufe00-\ufe0f]|\u00ad/g;
/** Letters with a stroke do not decompose. */
const PLAIN_LETTERS: Record<string, string> = { ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };

/** By code unit: its class in the upper half, and below it the unit in lower case without accents. 0 until it is met. */
export const TRAITS = new Int32Array(0x10000);

export function traitsOf(unit: number): number {
  if (TRAITS[unit]) return TRAITS[unit];
  const character = String.fromCharCode(unit);
  const kind = classOf(character);
  const folded = kind === ACCENT ? 0 : kind >= LOWER ? fold(character).charCodeAt(0) : unit;
  TRAITS[unit] = (kind << 16) | folded;
  return TRAITS[unit];
}

export function isUnspaced(text: string): boolean {
  return UNSPACED.test(text);
}

function classOf(character: string): number {
  if (character.replace(ACCENTS, "") === "") return ACCENT;
  if (UNSPACED.test(character) || /[\p{Cs}\p{Emoji_Presentation}]/u.test(character)) return SOLITARY;
  if (/\p{Lu}/u.test(character)) return UPPER;
  if (/\p{Nd}/u.test(character)) return DIGIT;
  return /[\p{L}\p{M}]/u.test(character) ? LOWER : SEPARATOR;
}

function fold(character: string): string {
  const bare = character.normalize("NFKD").replace(ACCENTS, "");
  const lower = (bare.length === 1 ? bare : character).toLowerCase();
  return PLAIN_LETTERS[lower] ?? lower;
}
