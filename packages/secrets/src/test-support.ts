import fc from "fast-check";
import type { CustomRules } from "./custom/compile.ts";
import { findSecrets } from "./find-secrets.ts";
import type { Format } from "./rule.ts";
import { applyMasks } from "./spans.ts";

const DIGITS = "0123456789";
const UPPER = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ALNUM = DIGITS + UPPER + UPPER.toLowerCase();
const ALPHABETS: Record<string, string> = {
  digit: DIGITS,
  hex: `${DIGITS}abcdef`,
  HEX: `${DIGITS}ABCDEF`,
  alnum: ALNUM,
  url: `${ALNUM}-_`,
  b64: `${ALNUM}+/`,
};

/** Fills each `<alphabet:length>` of a sample with random characters, so that no credential is written down. */
export function expand(sample: string, seed = 1): string {
  return sample.replace(/<(\w+):(\d+)>/g, (_, name: string, length: string, offset: number) => {
    const character = fc.noBias(fc.constantFrom(...ALPHABETS[name]!));
    return fc.sample(character, { seed: seed * 1000 + offset, numRuns: Number(length) }).join("");
  });
}

/** The text without its « and ». */
export function unmarked(sample: string): string {
  return sample.replace(/[«»]/g, "");
}

/** The text with what is between « and » masked. */
export function starred(sample: string): string {
  return sample.replace(/«(.*?)»/gs, (_, secret: string) => "*".repeat(Buffer.byteLength(secret)));
}

/** The text as a field of a JSON record, `depth` times over. */
export function nested(text: string, depth: number): string {
  return depth === 0 ? text : nested(JSON.stringify({ text, next: [1, "two"] }), depth - 1);
}

export function masked(text: string, format: Format, custom?: CustomRules): string {
  const bytes = Buffer.from(text);
  applyMasks(bytes, findSecrets(bytes, { format, custom }));
  return bytes.toString();
}
