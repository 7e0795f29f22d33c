import { AnchorScanner } from "./anchor-scanner.ts";
import { CONTEXT_BYTES, LONGEST_LOOKBEHIND, type Rule, type Source } from "./rule.ts";
import { RULES } from "./rules/index.ts";
import type { Finding, Span } from "./spans.ts";

/** A string of this size stays in V8's young heap. Strings of a mebibyte spent 0.3 s on page faults in 400 MB. */
const WINDOW_BYTES = 64 * 1024;

let scanner: AnchorScanner<Rule> | undefined;

/** Runs each rule at its anchors. The findings may overlap, and are in the order of their rules, the most specific first. */
export function applyRules(bytes: Buffer, { format, unfinished }: Omit<Source, "text">): Finding[] {
  scanner ??= new AnchorScanner(RULES.flatMap((rule) => rule.anchors.map((anchor): [string, Rule] => [anchor, rule])));
  const found: [Rule, Span][] = [];
  // A rule does not read again what it has masked, so a long secret that is full of anchors costs one pass.
  const maskedUntil = new Map<Rule, number>();
  const source: Source = { text: "", format, unfinished };
  let windowStart = -Infinity;

  // An unfinished source may end in an anchor, which the scanner sees only with a byte after it.
  scanner.scan(unfinished ? Buffer.concat([bytes], bytes.length + 1) : bytes, (rule, at) => {
    if (found.length > 0 && at < (maskedUntil.get(rule) ?? 0)) return;
    if (at > windowStart + WINDOW_BYTES) {
      windowStart = Math.max(at - LONGEST_LOOKBEHIND, 0);
      source.text = bytes.toString("latin1", windowStart, windowStart + WINDOW_BYTES + CONTEXT_BYTES);
    }
    for (const [start, end] of rule.find(source, at - windowStart) ?? []) {
      found.push([rule, [windowStart + start, windowStart + end]]);
      maskedUntil.set(rule, windowStart + end);
    }
  });
  return found
    .sort(([a], [b]) => RULES.indexOf(a) - RULES.indexOf(b))
    .map(([{ name }, span]) => ({ span, rule: name }));
}
