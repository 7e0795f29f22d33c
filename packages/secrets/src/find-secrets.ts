import { AnchorScanner } from "./anchor-scanner.ts";
import { ESCAPE, endsAt } from "./escapes.ts";
import { CONTEXT_BYTES, type Format, type Rule, type Source } from "./rule.ts";
import { RULES } from "./rules/index.ts";
import { mergeSpans, type Span } from "./spans.ts";

const TOKEN_OR_ESCAPE = new RegExp(String.raw`${ESCAPE}|\\+(?:u\w{0,3}$|/)?|([\w+/=.~-]+)`, "g");

let scanner: AnchorScanner<Rule> | undefined;

/** The secrets in `bytes`, sorted and apart. To scan part of a line or of a text file, add `CONTEXT_BYTES` each side. */
export function findSecrets(bytes: Buffer, { format }: { format: Format }): Span[] {
  return applyRules(bytes, { text: bytes.toString("latin1"), format, unfinished: false });
}

/**
 * What an unterminated last line ends with, if more bytes could make it a secret. A JSON line that does not parse is
 * certainly unfinished, so any token counts. A text file may well be complete, so its last word needs a reason.
 */
export function findTrailingToken(bytes: Buffer, { format }: { format: Format }): Span | undefined {
  const offset = Math.max(bytes.length - CONTEXT_BYTES, bytes.lastIndexOf("\n") + 1);
  const text = bytes.toString("latin1", offset);
  // The padding lets the scanner see an anchor at the very end.
  const padded = Buffer.concat([bytes.subarray(offset)], text.length + 2);
  const spans = applyRules(padded, { text, format, unfinished: true });
  const last = format === "json" ? [...text.matchAll(TOKEN_OR_ESCAPE)].at(-1) : undefined;
  if (last?.[1] && last.index + last[1].length === text.length) spans.push([last.index, text.length]);

  const span = mergeSpans(spans).at(-1);
  return span && endsAt(text, span[1]) ? [offset + span[0], offset + span[1]] : undefined;
}

function applyRules(bytes: Buffer, source: Source): Span[] {
  scanner ??= new AnchorScanner(RULES.flatMap((rule) => rule.anchors.map((anchor): [string, Rule] => [anchor, rule])));
  const spans: Span[] = [];
  // A rule never reads again what it has masked, so long secrets full of anchors cost one pass.
  const maskedUntil = new Map<Rule, number>();
  scanner.scan(bytes, (rule, at) => {
    if (at < (maskedUntil.get(rule) ?? 0)) return;
    for (const span of rule.find(source, at) ?? []) {
      spans.push(span);
      maskedUntil.set(rule, span[1]);
    }
  });
  return mergeSpans(spans);
}
