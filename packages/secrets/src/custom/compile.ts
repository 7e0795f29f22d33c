import type { RE2JS } from "re2js";

/** A team's rules as they are stored and sent. */
export interface CustomRuleTexts {
  /** In RE2's syntax. A group named `secret` is masked in place of the whole match. */
  patterns: { name: string; pattern: string }[];
  /** Exact values that no rule masks. */
  allowed: string[];
}

export interface CustomRules {
  patterns: { name: string; pattern: RE2JS }[];
  allowed: Set<string>;
}

/** Nothing where there are no rules, so that a scan pays nothing for them. */
export async function compileCustomRules(texts: CustomRuleTexts | undefined): Promise<CustomRules | undefined> {
  if (!texts || texts.patterns.length + texts.allowed.length === 0) return undefined;
  const compiling = texts.patterns.map(async ({ name, pattern }) => ({ name, pattern: await compilePattern(pattern) }));
  return { patterns: await Promise.all(compiling), allowed: new Set(texts.allowed) };
}

/** RE2 never backtracks, so no pattern takes exponential time. The engine is large, and loaded only when needed. */
export async function compilePattern(pattern: string): Promise<RE2JS> {
  return (await import("re2js")).RE2JS.compile(pattern);
}
