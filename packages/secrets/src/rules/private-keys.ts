import { ANY_ESCAPE, BACKSLASHES, ESCAPE, endsAt } from "../escapes.ts";
import { looksRandom } from "../judge-value.ts";
import { LONGEST_SECRET, matchAt, type Rule } from "../rule.ts";
import type { Span } from "../spans.ts";

const HEADER = /BEGIN [A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)? ?-{4,5}|Private-Lines: \d+/y;
const FOOTER = /-{4} ?(?:END|BEGIN) |Private-(?:MAC|Lines)/;
const BASE64 = `(?:[A-Za-z0-9+/=*]|${BACKSLASHES}(?:/|u00(?:2[bB]|3[dD])))+`;
const PIECE = new RegExp(String.raw`(${BASE64})|${ANY_ESCAPE}|[^A-Za-z0-9+/=\\]`, "y");
const LINE_END = new RegExp(String.raw`[\s']|\\{0,31}"(?!:)|${ESCAPE}`, "y");
const JSON_SCALAR = /^(?:[\d+eE]+|true|false|null)$/;
/** Room between two lines of a key for line numbers, file names, quotes and headers such as `DEK-Info`. */
const LONGEST_GAP = 240;
const FULL_LINE = 60;

/** Masks each line of base64 after the header by itself, so whatever a tool put between the lines survives. */
export const privateKeyRule: Rule = {
  name: "private-key",
  anchors: ["BEGIN ", "Private-Lines"],
  samples: [
    `-----BEGIN ${"RSA PRIVATE"} KEY-----\n«M<b64:63>»\n«M<b64:63>»\n«M<b64:5>==»\n-----END RSA PRIVATE KEY-----`,
    `-----BEGIN ${"PRIVATE"} KEY----- «M<b64:63>» «M<b64:7>» -----END PRIVATE KEY-----`,
    `     9→-----BEGIN ${"OPENSSH PRIVATE"} KEY-----\n    10→«b<b64:69>»\n    11→«b<b64:69>»\n\nand so on`,
    `+-----BEGIN ${"EC PRIVATE"} KEY-----\n+«M<b64:63>»\n-«M<b64:63>»`,
    `-----BEGIN ${"PGP PRIVATE"} KEY BLOCK-----\r\nVersion: 2\r\n\r\n«l<b64:63>»\r\n«=a<b64:3>»\r\n-----END PGP`,
    "Private-Lines: 1\n«A<b64:47>»\nPrivate-MAC:",
  ],
  find({ text, format, unfinished }, at) {
    const header = matchAt(HEADER, text, at)?.[0];
    if (!header) return;
    const start = at + header.length;
    const reach = text.slice(start, start + LONGEST_SECRET);
    const footerAt = reach.search(FOOTER);
    const body = footerAt < 0 ? reach : reach.slice(0, footerAt);

    const lines: Span[] = [];
    let lastLineEnd = 0;
    for (let end = 0; end < body.length && end - lastLineEnd <= LONGEST_GAP; ) {
      const [piece, base64] = matchAt(PIECE, body, end)!;
      if (piece === "\n" && format === "json") break;
      end += piece.length;
      if (!base64 || JSON_SCALAR.test(base64) || base64.includes("****")) continue;
      const isLast = base64.endsWith("=") || (footerAt >= 0 && footerAt - end < LONGEST_GAP);
      const endsLine = isLast && matchAt(LINE_END, text, start + end) !== null;
      const isShortLine = (lines.length > 0 && endsLine) || (unfinished && endsAt(text, start + end));
      if (!isShortLine && !isKeyLine(base64)) continue;
      // Lines of base64 have an even width, so a plus sign beyond that belongs to a diff.
      const diffMark = base64.startsWith("+") ? base64.length % 2 : 0;
      lines.push([start + end - base64.length + diffMark, start + end]);
      lastLineEnd = end;
    }
    return lines;
  },
};

function isKeyLine(base64: string): boolean {
  if (base64.length >= FULL_LINE) return !/^[0-9a-f]+$/.test(base64);
  return base64.length >= 16 && /[A-Z]/.test(base64) && /[a-z]/.test(base64) && looksRandom(base64);
}
