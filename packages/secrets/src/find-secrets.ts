import { applyRules } from "./apply-rules.ts";
import { ANY_ESCAPE, endsAt } from "./escapes.ts";
import { CONTEXT_BYTES, type Format } from "./rule.ts";
import { mergeSpans, type Span } from "./spans.ts";

const TOKEN_OR_ESCAPE = new RegExp(String.raw`${ANY_ESCAPE}|([\w+/=.~-]+)`, "g");

/** The secrets in `bytes`, sorted and apart. To scan part of a line or of a text file, add `CONTEXT_BYTES` each side. */
export function findSecrets(bytes: Buffer, { format }: { format: Format }): Span[] {
  return mergeSpans(applyRules(bytes, { format, unfinished: false }));
}

/**
 * What an unterminated last line ends with, if more bytes could make it a secret. A JSON line that does not parse is
 * certainly unfinished, so any token counts. A text file may well be complete, so its last word needs a reason.
 * The span may overlap one from `findSecrets`, and stops before half an escape or character.
 */
export function findTrailingToken(bytes: Buffer, { format }: { format: Format }): Span | undefined {
  const tail = bytes.subarray(-CONTEXT_BYTES);
  const text = tail.toString("latin1");
  const spans = applyRules(tail, { format, unfinished: true });
  if (format === "json") {
    const token = [...text.matchAll(TOKEN_OR_ESCAPE)].findLast((match) => match[1]);
    if (token) spans.push([token.index, token.index + token[0].length]);
  }
  const [span] = mergeSpans(spans.filter(([, end]) => endsAt(text, end)));
  const offset = bytes.length - tail.length;
  return span && [offset + span[0], offset + span[1]];
}
