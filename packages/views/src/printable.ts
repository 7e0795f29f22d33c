import type { Line } from "./lines.ts";

/** Control characters, which a terminal obeys, line separators, and the marks that make it reorder text. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Outside text (a file name, a server's reply) as one line that a terminal only shows. */
export function printable(text: string): string {
  return text.replace(UNSAFE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function plainText(line: Line): string {
  const texts = [line].flat().map((piece) => (typeof piece === "string" ? piece : piece.text));
  return printable(texts.join(""));
}
