import { createHash } from "node:crypto";
import { stripVTControlCharacters } from "node:util";

/** Text that any database and any JSON reply can hold: no terminal escapes, no U+0000, no half surrogate pairs. */
export function cleanText(text: string): string {
  const plain = text.includes("\x1b") ? stripVTControlCharacters(text) : text;
  return plain.replaceAll("\0", " ").toWellFormed();
}

const BREAKS = /[\p{Cc}\u2028\u2029]+/gu;
const NOT_PRINTABLE_ASCII = /[^ -~]/;

export function oneLine(text: string, maxLength: number): string {
  const start = text.trim().slice(0, maxLength);
  return NOT_PRINTABLE_ASCII.test(start) ? cleanText(start).replace(BREAKS, " ").trim() : start;
}

/** A short stand-in for values that have no id of their own. */
export function digest(...values: (string | number)[]): string {
  return createHash("sha256").update(values.join("\0")).digest("base64url").slice(0, 22);
}
