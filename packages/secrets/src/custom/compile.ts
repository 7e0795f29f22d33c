import type { RE2JS } from "re2js";

/** One of a team's rules, as it is stored and sent. */
interface RuleText {
  name: string;
  kind: "pattern" | "allowed";
  /** A pattern in RE2's syntax, whose group `secret` is masked if it has one; or an exact value that no rule masks. */
  value: string;
}

export interface CustomRules {
  patterns: { name: string; pattern: RE2JS }[];
  allowed: Set<string>;
}

/** Nothing where there are no rules, so that a scan pays nothing for them. */
export async function compileCustomRules(texts: RuleText[]): Promise<CustomRules | undefined> {
  if (texts.length === 0) return undefined;
  const rules: CustomRules = { patterns: [], allowed: new Set() };
  for (const { name, kind, value } of texts) {
    if (kind === "allowed") rules.allowed.add(value);
    else rules.patterns.push({ name, pattern: await compilePattern(value) });
  }
  return rules;
}

/** RE2 never backtracks, so no pattern takes exponential time. The engine is large, and loaded only when needed. */
export async function compilePattern(pattern: string): Promise<RE2JS> {
  return (await import("re2js")).RE2JS.compile(pattern);
}
