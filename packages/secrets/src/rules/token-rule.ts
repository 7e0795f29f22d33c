import { endsAt, WORD_START } from "../escapes.ts";
import { looksRandom } from "../judge-value.ts";
import { matchAt, type Rule } from "../rule.ts";

/** A credential that announces itself: the prefixes (apart by spaces), what follows them, and a sample. */
export type TokenShape = [prefixes: string, rest: RegExp, sample: string];

const STARTS_WORD = new RegExp(WORD_START, "y");
const ENDS_WORD = /(?![A-Za-z0-9])/y;
const PARTIAL_REST = /[\w+/=.~:-]{0,600}/y;
/** Base64 holds every short prefix sooner or later. Near its start the field's name tells, further in its length. */
const WITHIN_BASE64 =
  /(?<=[A-Za-z0-9+/]{60}[\w+/-]{60}|(?:_|-|\+|\/)[\w+/-]{300}|(?:(?:[sS]ignature|encrypted_content)\\*": ?\\*"|;base64,|"(?:data|base64)\\*": ?\\*"(?=[\w+/-]{300}))[\w+/-]{0,300})/y;
/** A prefix shorter than this also begins ordinary names, such as `hf_hub_download`. */
const DISTINCTIVE_LENGTH = 5;

export function tokenRule([prefixList, rest, sample]: TokenShape): Rule {
  const prefixes = prefixList.split(" ");
  return {
    anchors: prefixes,
    samples: [`«${sample}»`],
    find({ text, unfinished }, at) {
      const prefix = prefixes.find((candidate) => text.startsWith(candidate, at));
      if (!prefix || !matchAt(STARTS_WORD, text, at)) return;
      const restAt = at + prefix.length;
      const partialEnd = unfinished && restAt + matchAt(PARTIAL_REST, text, restAt)![0].length;
      if (partialEnd && endsAt(text, partialEnd)) return [[at, partialEnd]];

      const body = matchAt(rest, text, restAt)?.[0];
      if (!body || /x{12}|X{12}/.test(body.slice(0, 40)) || matchAt(WITHIN_BASE64, text, at)) return;
      if (prefix.length < DISTINCTIVE_LENGTH && /[-_]/.test(body) && !looksRandom(body)) return;
      const end = restAt + body.length;
      return matchAt(ENDS_WORD, text, end) ? [[at, end]] : undefined;
    },
  };
}
