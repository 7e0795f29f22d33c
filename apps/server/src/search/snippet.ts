/** The stretch of a block that shows most of the query, with the matches marked. */
import type { Hit } from "@downlink/protocol";
import { characterStart } from "../runtime/text.ts";
import { type Selector, selects, wordKey } from "../text-index/terms.ts";
import { tokenize } from "../text-index/tokenizer.ts";
import type { Tokens } from "../text-index/tokens.ts";
import { type Pattern, type Sequence, sequencesOf } from "./query/pattern.ts";

const LENGTH = 240;
const LEAD = 50;
/** How far an edge may move to fall between words. */
const SLACK = 15;

type Snippet = Pick<Hit, "snippet" | "highlights">;

interface Span {
  start: number;
  end: number;
}

interface Token extends Span {
  position: number;
}

interface Mark extends Span {
  /** Which sought thing it is: a window gains by each only once. */
  sought: number;
  weight: number;
}

export class Highlighter {
  readonly #sought: { sequences: Sequence[]; weight: number }[];
  readonly #steps: Selector[];
  /** The first characters of the sought terms, by their low byte, which spare most tokens a closer look. */
  readonly #initials = new Uint8Array(256);
  readonly #stepsOfHash = new Map<number, Selector[]>();

  constructor(sought: { patterns: Pattern[]; weight: number }[]) {
    this.#sought = sought.map(({ patterns, weight }) => ({ sequences: patterns.flatMap(sequencesOf), weight }));
    this.#steps = this.#sought.flatMap(({ sequences }) => sequences.flatMap(({ steps }) => steps));
    for (const { ranges } of this.#steps) for (const [first] of ranges) this.#initials[first.charCodeAt(0) & 0xff] = 1;
  }

  snippet(text: string): Snippet {
    const tokens = this.#tokens(text);
    const marks: Mark[] = [];
    for (const [sought, { sequences, weight }] of this.#sought.entries()) {
      for (const [route, sequence] of sequences.entries()) {
        for (const { start, end } of spansOf(sequence, tokens))
          marks.push({ start, end, sought, weight: route ? 0.9 * weight : weight });
      }
    }
    return cut(
      text,
      marks.sort((a, b) => a.start - b.start),
    );
  }

  #tokens(text: string): Map<Selector, Token[]> {
    const tokens = new Map(this.#steps.map((step): [Selector, Token[]] => [step, []]));
    if (this.#steps.length === 0) return tokens;
    const found = tokenize(text);
    for (const token of found.startingWith(this.#initials)) {
      for (const step of this.#stepsOf(found, token)) tokens.get(step)?.push(found.place(token));
    }
    return tokens;
  }

  #stepsOf(found: Tokens, token: number): Selector[] {
    // Thirty bits stay a small integer to the engine, and a clash would cost only a highlight.
    const hash = (found.hashes[2 * token] ?? 0) >> 2;
    let steps = this.#stepsOfHash.get(hash);
    if (!steps) {
      const key = wordKey(found.form(token));
      steps = this.#steps.filter((step) => selects(step, key));
      this.#stepsOfHash.set(hash, steps);
    }
    return steps;
  }
}

export function literalSnippet(text: string, literal: string): Snippet {
  const marks: Mark[] = [];
  for (
    let start = text.indexOf(literal);
    start >= 0 && marks.length < LENGTH;
    start = text.indexOf(literal, start + literal.length)
  ) {
    marks.push({ start, end: start + literal.length, sought: 0, weight: 1 });
  }
  return cut(text, marks);
}

function spansOf({ steps, minGap, maxGap }: Sequence, tokens: Map<Selector, Token[]>): Span[] {
  const lists = steps.map((step) => tokens.get(step) ?? []);
  if (maxGap === Number.POSITIVE_INFINITY) return lists.flat();
  return lists.reduce((chains, next) => {
    const chainAt = new Map(chains.map((chain) => [chain.position, chain]));
    return next.flatMap(({ start, end, position }) => {
      const chain = (minGap === 0 ? chainAt.get(position) : undefined) ?? chainAt.get(position - 1);
      return chain ? [{ start: Math.min(chain.start, start), end: Math.max(chain.end, end), position }] : [];
    });
  });
}

/** `marks` are in order of their starts. */
function cut(text: string, marks: Mark[]): Snippet {
  const { start, end } = windowAround(text, bestStart(marks));
  let snippet = start > 0 ? "…" : "";
  const highlights: Snippet["highlights"] = [];
  const add = (from: number, to: number) => {
    const part = text.slice(from, to).replace(/\s+/g, " ");
    snippet += snippet === "" || snippet.endsWith(" ") ? part.trimStart() : part;
  };
  let done = start;
  for (const mark of marks) {
    const [from, to] = [Math.max(mark.start, done), Math.min(mark.end, end)];
    if (from >= to || mark.start < start) continue;
    add(done, from);
    const before = snippet.length;
    add(from, to);
    const last = highlights.at(-1);
    if (last?.[1] === before) last[1] = snippet.length;
    else highlights.push([before, snippet.length]);
    done = to;
  }
  add(done, end);
  return { snippet: end < text.length ? `${snippet}…` : snippet, highlights };
}

function bestStart(marks: Mark[]): number {
  let [best, bestWorth] = [0, 0];
  const weights = new Float64Array(1 + marks.reduce((last, { sought }) => Math.max(last, sought), 0));
  for (let first = 0; first < marks.length; first++) {
    const { start } = marks[first] as Mark;
    let worth = 0;
    for (
      let at = first, mark = marks[at];
      mark && (at === first || mark.end <= start + LENGTH - LEAD);
      mark = marks[++at]
    ) {
      const gain = mark.weight - (weights[mark.sought] ?? 0);
      if (gain <= 0) continue;
      worth += gain;
      weights[mark.sought] = mark.weight;
    }
    weights.fill(0);
    if (worth > bestWorth + 1e-9) [best, bestWorth] = [start, worth];
  }
  return best;
}

function windowAround(text: string, firstMark: number): Span {
  const roughStart = Math.max(Math.min(firstMark - LEAD, text.length - LENGTH), 0);
  const start = roughStart === 0 ? 0 : betweenWords(text, roughStart);
  return { start, end: start + LENGTH >= text.length ? text.length : betweenWords(text, start + LENGTH) };
}

function betweenWords(text: string, index: number): number {
  const gap = text.slice(index, index + SLACK).search(/\s/);
  return gap < 0 ? characterStart(text, index) : index + gap;
}
