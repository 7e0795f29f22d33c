import { endsAt, WORD_START } from "../escapes.ts";
import { looksRandom } from "../judge-value.ts";
import { matchAt, type Rule } from "../rule.ts";

/** A credential that announces itself: its issuer, its prefixes (apart by spaces), what follows them, and a sample. */
export type TokenShape = [name: string, prefixes: string, rest: RegExp, sample: string];

// A mask may have taken the place of letters, so it is no edge of a word.
const STARTS_WORD = new RegExp(String.raw`(?<!\*{4})${WORD_START}`, "y");
const ENDS_WORD = /(?![A-Za-z0-9]|\*{4})/y;
const PARTIAL_REST = /[\w+/=.~$-]{0,600}/y;
const CROSSED_OUT = /x{12}|X{12}/;
/** A prefix shorter than this also begins ordinary names, such as `sk-learn-compatible-estimators`. */
const DISTINCTIVE_PREFIX = 5;
/** A match this long is no accident, even where the word goes on. */
const UNMISTAKABLE_BODY = 200;

// Base64 holds every short prefix sooner or later. Near its start the field's name gives it away, further in its length.
const OPAQUE_FIELD = String.raw`(?:[sS]ignature|encrypted_content)\\*": ?\\*"|;base64,`;
const IMAGE_FIELD = String.raw`"(?:data|base64)\\*": ?\\*"(?=[A-Za-z0-9+/]{200})`;
const WITHIN_BASE64 = new RegExp(String.raw`(?<=[\w+/*-]{200}|(?:${OPAQUE_FIELD}|${IMAGE_FIELD})[\w+/-]{0,200})`, "y");

export function tokenRule([name, prefixList, rest, sample]: TokenShape): Rule {
  const prefixes = prefixList.split(" ");
  return {
    name,
    anchors: prefixes,
    samples: [`«${sample}»`],
    find({ text, unfinished }, at) {
      const prefix = prefixes.find((candidate) => text.startsWith(candidate, at));
      if (!prefix || !matchAt(STARTS_WORD, text, at) || matchAt(WITHIN_BASE64, text, at)) return;
      const restAt = at + prefix.length;
      if (unfinished) {
        const end = restAt + matchAt(PARTIAL_REST, text, restAt)![0].length;
        if (endsAt(text, end)) return [[at, end]];
      }
      const body = matchAt(rest, text, restAt)?.[0];
      if (!body || CROSSED_OUT.test(body.slice(0, 40))) return;
      const end = restAt + body.length;
      if (body.length >= UNMISTAKABLE_BODY) return [[at, end]];
      const isName = prefix.length < DISTINCTIVE_PREFIX && !/[A-Za-z0-9]{20}/.test(body) && /[-_]/.test(body);
      return matchAt(ENDS_WORD, text, end) && (!isName || looksRandom(body)) ? [[at, end]] : undefined;
    },
  };
}
