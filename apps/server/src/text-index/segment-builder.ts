/** Turns a batch of blocks into a *segment*: an inverted index of its own, which never changes once written. */
import { type ChunkBytes, ChunkWriter } from "./chunks.ts";
import { type Doc, Docs } from "./docs.ts";
import { Occurrences } from "./occurrences.ts";
import { tokenize } from "./tokenizer.ts";
import type { Tokens } from "./tokens.ts";
import { Vocabulary } from "./vocabulary.ts";

/** A vocabulary is kept from batch to batch until it has this many terms. */
const MAX_VOCABULARY = 300_000;

export interface SegmentBytes {
  docs: Uint8Array;
  directory: string[];
  chunks: ChunkBytes[];
}

export class SegmentBuilder {
  #vocabulary = new Vocabulary();
  #docs: Doc[] = [];
  readonly #occurrences = new Occurrences();

  /** `text` must be one that the tokenizer reads whole. */
  add({ key, stream, seq, time, kind }: Omit<Doc, "words">, text: string, labels: string[]): void {
    const tokens = tokenize(text);
    this.#docs.push({ key, stream, seq, time, kind, words: tokens.words });
    const [vocabulary, occurrences] = [this.#vocabulary, this.#occurrences];
    occurrences.beginDoc(vocabulary.keys.length + tokens.count + labels.length, tokens.count + labels.length);
    for (const label of labels) occurrences.add(vocabulary.labelId(label), 0);
    addWords(occurrences, vocabulary, tokens);
  }

  /** Also empties the builder, for the next batch. */
  finish(): SegmentBytes | undefined {
    if (this.#docs.length === 0) return undefined;
    const docs = new Docs(this.#docs.length);
    this.#docs.forEach((doc, index) => void docs.set(index, doc));
    const writer = new ChunkWriter();
    this.#occurrences.drain(this.#vocabulary.inOrder(), this.#vocabulary.keys, writer);
    this.#docs = [];
    if (this.#vocabulary.keys.length > MAX_VOCABULARY) this.#vocabulary = new Vocabulary();
    return { docs: docs.bytes, ...writer.finish() };
  }
}

function addWords(occurrences: Occurrences, vocabulary: Vocabulary, tokens: Tokens): void {
  const { count, positions } = tokens;
  for (let token = 0; token < count; token++) occurrences.add(vocabulary.wordId(tokens, token), positions[token]!);
}

/** The memory of segments' chunks, for handing to another thread without a copy. */
export function memoryOf(segments: SegmentBytes[]): ArrayBufferLike[] {
  const parts = segments.flatMap(({ chunks }) => chunks.flatMap(({ terms, positions }) => [terms, positions]));
  return [...new Set(parts.map(({ buffer }) => buffer))];
}
