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

export const CLASSES = new Uint8Array(0x10000);
/** Lower case and without accents. Valid for a unit once it has a class; 0 for an accent. */
export const FOLDED = new Uint16Array(0x10000);

export function classify(unit: number): number {
  const character = String.fromCharCode(unit);
  const kind = classOf(character);
  CLASSES[unit] = kind;
  FOLDED[unit] = kind === ACCENT ? 0 : kind >= LOWER ? fold(character).charCodeAt(0) : unit;
  return kind;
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
