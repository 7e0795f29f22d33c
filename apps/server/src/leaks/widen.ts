/** Grows spans so that masking them leaves JSON valid. */
import type { Format, Span } from "@downlink/secrets";

const [NEWLINE, QUOTE, BACKSLASH, U] = [0x0a, 0x22, 0x5c, 0x75];
const UNFINISHED_ESCAPE = /\\+(?:u[0-9a-fA-F]{0,3})?$/;
const BETWEEN_STRINGS = /^\s*[:,\]}][\s:,[\]{}\d.+-]*$/;

/** To whole escapes. Undefined where the bytes only look like the value, as they run from one string into another. */
export function wholeEscapes(bytes: Buffer, [start, end]: Span): Span | undefined {
  const before = bytes.toString("latin1", Math.max(start - 6, 0), start);
  let from = start - (UNFINISHED_ESCAPE.exec(before)?.[0].length ?? 0);
  while (bytes[from - 1] === BACKSLASH) from--;
  let to = from;
  while (to < end) {
    if (bytes[to] === QUOTE || bytes[to] === NEWLINE) return undefined;
    to += bytes[to] !== BACKSLASH ? 1 : bytes[to + 1] === U ? 6 : 2;
  }
  return [from, Math.min(to, bytes.length)];
}

/** The whole JSON string around the span, or its lines in a plain file. Undefined where the bytes end before it does. */
export function wholeText(bytes: Buffer, span: Span, format: Format): Span | undefined {
  const isEdge = (at: number) => bytes[at] === NEWLINE || (format === "json" && isBareQuote(bytes, at));
  let [from, to] = span;
  while (from > 0 && !isEdge(from - 1)) from--;
  while (to < bytes.length && !isEdge(to)) to++;
  if (from === 0 || to === bytes.length) return undefined;
  const isOutsideStrings = format === "json" && BETWEEN_STRINGS.test(bytes.toString("latin1", from, to));
  return isOutsideStrings ? span : [from, to];
}

function isBareQuote(bytes: Buffer, at: number): boolean {
  if (bytes[at] !== QUOTE) return false;
  let before = at - 1;
  while (bytes[before] === BACKSLASH) before--;
  return before >= 0 && (at - before) % 2 === 1;
}
