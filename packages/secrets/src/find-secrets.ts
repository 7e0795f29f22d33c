import { applyRules } from "./apply-rules.ts";
import { applyCustomRules } from "./custom/apply.ts";
import type { CustomRules } from "./custom/compile.ts";
import { ANY_ESCAPE, endsAt } from "./escapes.ts";
import { CONTEXT_BYTES, type Format } from "./rule.ts";
import { type Finding, mergeFindings, type Span } from "./spans.ts";

const TOKEN_OR_ESCAPE = new RegExp(String.raw`${ANY_ESCAPE}|([\w+/=.~-]+)`, "g");

export interface ScanOptions {
  format: Format;
  /** A team's own patterns and allowlist, from `compileCustomRules`. */
  custom?: CustomRules;
}

/** The secrets in `bytes`, sorted and apart. To scan part of a line or of a text file, add `CONTEXT_BYTES` each side. */
export function scanSecrets(bytes: Buffer, { format, custom }: ScanOptions): Finding[] {
  const findings = applyRules(bytes, { format, unfinished: false });
  return mergeFindings(custom ? applyCustomRules(bytes, format, custom, findings) : findings);
}

/** The spans of `scanSecrets`. */
export function findSecrets(bytes: Buffer, options: ScanOptions): Span[] {
  return scanSecrets(bytes, options).map(({ span }) => span);
}

/**
 * What an unterminated last line ends with, if more bytes could make it a secret. A JSON line that does not parse is
 * certainly unfinished, so any token counts. A text file may well be complete, so its last word needs a reason.
 * The span may overlap one from `findSecrets`, and stops before half an escape or character.
 */
export function findTrailingToken(bytes: Buffer, { format }: { format: Format }): Span | undefined {
  const tail = bytes.subarray(-CONTEXT_BYTES);
  const text = tail.toString("latin1");
  const findings = applyRules(tail, { format, unfinished: true });
  if (format === "json") {
    const token = [...text.matchAll(TOKEN_OR_ESCAPE)].findLast((match) => match[1]);
    if (token) findings.push({ span: [token.index, token.index + token[0].length], rule: "unfinished" });
  }
  const span = mergeFindings(findings.filter(({ span: [, end] }) => endsAt(text, end)))[0]?.span;
  const offset = bytes.length - tail.length;
  return span && [offset + span[0], offset + span[1]];
}
