import { BACKSLASHES, characterExcept, endsAt, QUOTE } from "./escapes.ts";
import { isSecretValue, type Kind, type Position } from "./judge-value.ts";
import { LONGEST_SECRET, matchAt, type Source } from "./rule.ts";
import type { Span } from "./spans.ts";

/** A value is judged by its beginning, so that turning one down is cheap however long it is. */
const JUDGED_CHARACTERS = 80;

const OPENING_QUOTE = new RegExp(QUOTE, "y");
/** What follows a quote that closes a JSON string. Masking from there would destroy the structure. */
const AFTER_CLOSING_QUOTE = /[\s,:}\]\\]/y;
const AFTER_JSON_KEY = /(?<=\w(\\*"): ?)/y;
const BARE = run(String.raw`(?!&[\w.-]{1,40}=|</|${BACKSLASHES}u0026)${characterExcept(String.raw` '\x60,;`)}`);
/** It belongs to the sentence or the call around a bare value. */
const CLOSING_PUNCTUATION = /(?<![)\]}.:])[)\]}.:]+$/;
const QUOTED = new Map<string, RegExp>();

/** The span of the quoted or bare value at `at`, if it is a secret. `bare` is what a value without quotes counts as. */
export function readSecretValue(source: Source, at: number, kind: Kind, bare?: Position): Span[] | undefined {
  const { text } = source;
  const quote = matchAt(OPENING_QUOTE, text, at)?.[0];
  const start = at + (quote?.length ?? 0);
  const position = quote === undefined ? bare : quote === "`" ? "expression" : "literal";
  if (!position || (quote?.endsWith('"') && closesString(text, quote, at))) return;

  const characters = quote ? quotedBy(quote) : BARE;
  const head = matchAt(characters, text, start)![0];
  const value = quote ? head : head.replace(CLOSING_PUNCTUATION, "");
  const isCutOff = source.unfinished && endsAt(text, start + head.length);
  if (value === "" || !(isCutOff || isSecretValue(value, kind, position))) return;
  return [[start, head.length < JUDGED_CHARACTERS ? start + value.length : endOfRun(characters, text, start)]];
}

function closesString(text: string, quote: string, at: number): boolean {
  // After a key and its colon, a quote of the same depth opens a string, whatever that begins with.
  const keyQuote = matchAt(AFTER_JSON_KEY, text, at)?.[1];
  return keyQuote !== quote && matchAt(AFTER_CLOSING_QUOTE, text, at + quote.length) !== null;
}

function quotedBy(quote: string): RegExp {
  let pattern = QUOTED.get(quote);
  if (!pattern) {
    // A backslash or a double quote one level deeper than the opening quote is part of the value.
    const inner = String.raw`\\{${2 * quote.length - 1}}[\\"]`;
    pattern = run(quote.endsWith('"') ? `${inner}|${characterExcept("")}` : characterExcept(quote.slice(-1)));
    QUOTED.set(quote, pattern);
  }
  return pattern;
}

function run(character: string): RegExp {
  return new RegExp(`(?:${character}){0,${JUDGED_CHARACTERS}}`, "y");
}

function endOfRun(characters: RegExp, text: string, start: number): number {
  let end = start;
  for (;;) {
    const { length } = matchAt(characters, text, end)![0];
    if (length === 0 || end + length - start > LONGEST_SECRET) return end;
    end += length;
  }
}
