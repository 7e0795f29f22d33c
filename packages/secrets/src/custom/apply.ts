import type { RE2JS } from "re2js";
import { BACKSLASHES, characterExcept, ESCAPE } from "../escapes.ts";
import { type Format, matchAt } from "../rule.ts";
import type { Finding, Span } from "../spans.ts";
import type { CustomRules } from "./compile.ts";
import { PlainText } from "./plain-text.ts";

/** Each search for the next match may read to the end of its text, so short slices keep the whole scan linear. */
const SLICE = 2048;
const LONGEST_MATCH = 1024;

const MASKABLE = new RegExp(`(${characterExcept("")}+)|${ESCAPE}|${BACKSLASHES}`, "g");
const STRUCTURE = String.raw`(?:[ \t\r\d,:[\]{}.+\-eEtrufalsn]|\\(?=\\*[nrt"]))`;
/** Between two JSON strings, at any depth of escaping: punctuation, numbers, true, false and null. */
const BETWEEN_STRINGS = new RegExp(
  String.raw`(?:(?<=(?:^|["\n])\s{0,40}(?=[,:[\]{}])${STRUCTURE}{0,400})|(?<=${STRUCTURE}{400}))(?=${STRUCTURE}{0,400}(?:["\n]|$)|${STRUCTURE}{400})`,
  "y",
);

/** Adds what a team's patterns find to the built-in findings, and takes away what the team allows. */
export function applyCustomRules(bytes: Buffer, format: Format, rules: CustomRules, builtIn: Finding[]): Finding[] {
  const { patterns, allowed } = rules;
  const findings = builtIn.filter(({ span }) => !allowed.has(new PlainText(bytes.toString("latin1", ...span)).text));
  if (patterns.length === 0) return findings;

  const raw = bytes.toString("latin1");
  const plain = new PlainText(raw);
  const ofPatterns = patterns.flatMap(({ name, pattern }) =>
    [...matches(pattern, plain.text)]
      .filter((match) => !allowed.has(plain.text.slice(...match)))
      .flatMap(([start, end]) => maskableParts(raw, plain.offsetOf(start, "start"), plain.offsetOf(end, "end")))
      .filter(([start]) => format === "text" || !matchAt(BETWEEN_STRINGS, raw, start))
      .map((span) => ({ span, rule: name })),
  );
  return [...ofPatterns, ...findings];
}

function* matches(pattern: RE2JS, text: string): Generator<Span> {
  const group = pattern.namedGroups().secret ?? 0;
  let matchedUntil = 0;
  for (let at = 0; at < text.length; at += SLICE) {
    // The character before the slice tells whether it starts a word or a line.
    const base = Math.max(at - 1, 0);
    const slice = text.slice(base, at + SLICE + LONGEST_MATCH);
    if (!pattern.test(slice)) continue;
    const matcher = pattern.matcher(slice);
    let found = matcher.find(Math.max(at, matchedUntil) - base);
    for (; found && base + matcher.start() < at + SLICE; found = matcher.find()) {
      matchedUntil = base + matcher.end();
      if (matcher.start(group) >= 0) yield [base + matcher.start(group), base + matcher.end(group)];
    }
  }
}

/** Quotes and line breaks stay, and what is masked already is no finding. */
function maskableParts(raw: string, start: number, end: number): Span[] {
  return [...raw.slice(start, end).matchAll(MASKABLE)]
    .filter(([, part]) => part && /[^*]/.test(part))
    .map(({ index, 0: part }) => [start + index, start + index + part.length]);
}
