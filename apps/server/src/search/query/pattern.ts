/** What one word or phrase of a query looks for in the index. */
import { formsOf, oneOf, type Selector, wordKey, wordsStartingWith } from "../../text-index/terms.ts";
import { tokenize } from "../../text-index/tokenizer.ts";
import { MARKED, PART, WORD } from "../../text-index/tokens.ts";

/** Terms in this order, each from `minGap` to `maxGap` positions after the one before. */
export interface Sequence {
  steps: Selector[];
  minGap: 0 | 1;
  /** Infinite: anywhere in the block, in any order. */
  maxGap: number;
}

export interface Pattern {
  /** As it was typed. */
  exact?: Sequence;
  /** In other word forms, or with its parts joined another way: get_user for getUser. */
  loose?: Sequence;
}

interface Word {
  form: string;
  parts: string[];
  marked?: string;
}

export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  const tokens = tokenize(text);
  for (let token = 0; token < tokens.count; token++) {
    const [form, role, word] = [tokens.form(token), tokens.roles[token], words.at(-1)];
    if (role === WORD) words.push({ form, parts: [] });
    else if (word && role === PART) word.parts.push(form);
    else if (word && role === MARKED) word.marked = form;
  }
  return words;
}

/** Undefined where the text has no word. With `isPrefix`, its last word may go on. */
export function phrasePattern(text: string, isPrefix = false): Pattern | undefined {
  const forms = wordsOf(text).map(({ form, marked }) => marked ?? form);
  if (forms.length === 0) return undefined;
  return { exact: { steps: stepsOf(forms, (form) => oneOf([wordKey(form)]), isPrefix), minGap: 1, maxGap: 1 } };
}

export function wordPattern(text: string, isPrefix = false): Pattern | undefined {
  const phrase = phrasePattern(text, isPrefix);
  const forms = wordsOf(text).flatMap(({ form, parts }) => (parts.length > 0 ? parts : [form]));
  if (!phrase || (isPrefix && forms.length === 1)) return phrase;
  // Parts of one word share a position. But so does a word with itself, and `1.1` is not `1`.
  const repeats = forms.some((form, index) => form === forms[index - 1]);
  return { ...phrase, loose: { steps: stepsOf(forms, formsOf, isPrefix), minGap: repeats ? 1 : 0, maxGap: 1 } };
}

/** For a compound that is nowhere as such: all its parts, anywhere in one block. */
export function scattered({ loose }: Pattern): Pattern | undefined {
  return loose && loose.steps.length > 1 ? { loose: { ...loose, maxGap: Number.POSITIVE_INFINITY } } : undefined;
}

export function termPattern(selector: Selector): Pattern {
  return { exact: { steps: [selector], minGap: 1, maxGap: 1 } };
}

export function sequencesOf({ exact, loose }: Pattern): Sequence[] {
  return [exact ?? [], loose ?? []].flat();
}

function stepsOf(forms: string[], selectorOf: (form: string) => Selector, isPrefix: boolean): Selector[] {
  return forms.map((form, index) =>
    isPrefix && index === forms.length - 1 ? wordsStartingWith(form) : selectorOf(form),
  );
}
