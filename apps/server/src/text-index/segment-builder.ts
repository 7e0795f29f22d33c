/** Turns a batch of blocks into a *segment*: an inverted index of its own, which never changes once written. */
import { type ChunkBytes, ChunkWriter } from "./chunks.ts";
import { type Doc, Docs } from "./docs.ts";
import { writePosting } from "./postings.ts";
import { tokenize } from "./tokenizer.ts";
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
  /** Every token so far, doc after doc. */
  #terms = new Int32Array(1 << 16);
  #positions = new Uint16Array(1 << 16);
  #tokenCount = 0;
  #docEnds: number[] = [];

  /** `text` must be one that the tokenizer reads whole. */
  add(doc: Omit<Doc, "words">, text: string, labels: string[]): void {
    const tokens = tokenize(text);
    const first = this.#tokenCount;
    this.#reserve(tokens.count + labels.length);
    const [terms, vocabulary] = [this.#terms, this.#vocabulary];
    for (let token = 0; token < tokens.count; token++) terms[first + token] = vocabulary.wordId(tokens, token);
    this.#positions.set(tokens.positions.subarray(0, tokens.count), first);
    this.#tokenCount += tokens.count;
    for (const label of labels) {
      terms[this.#tokenCount] = vocabulary.labelId(label);
      this.#positions[this.#tokenCount++] = 0;
    }
    const { key, stream, seq, time, kind } = doc;
    this.#docs.push({ key, stream, seq, time, kind, words: tokens.words });
    this.#docEnds.push(this.#tokenCount);
  }

  /** Also empties the builder, for the next batch. */
  finish(): SegmentBytes | undefined {
    const segment = this.#docs.length > 0 ? { docs: this.#columns(), ...this.#invert() } : undefined;
    this.#docs = [];
    this.#docEnds = [];
    this.#tokenCount = 0;
    if (this.#vocabulary.keys.length > MAX_VOCABULARY) this.#vocabulary = new Vocabulary();
    return segment;
  }

  #reserve(extra: number): void {
    const needed = this.#tokenCount + extra;
    if (needed <= this.#terms.length) return;
    const [terms, positions] = [new Int32Array(2 * needed), new Uint16Array(2 * needed)];
    terms.set(this.#terms);
    positions.set(this.#positions);
    [this.#terms, this.#positions] = [terms, positions];
  }

  #columns(): Uint8Array {
    const docs = new Docs(this.#docs.length);
    for (const [index, doc] of this.#docs.entries()) docs.set(index, doc);
    return docs.bytes;
  }

  #invert(): Omit<SegmentBytes, "docs"> {
    const { keys } = this.#vocabulary;
    const { starts, docs, positions } = this.#sortByTerm(keys.length);
    const used = this.#vocabulary.inOrder().filter((term) => starts[term + 1]! > starts[term]!);

    const writer = new ChunkWriter();
    for (const term of used) {
      writeTerm(writer, docs, positions, starts[term]!, starts[term + 1]!);
      writer.endTerm(keys[term]!);
    }
    return writer.finish();
  }

  /** A counting sort, which keeps each term's tokens in the order of docs and positions. */
  #sortByTerm(termCount: number) {
    const [terms, count] = [this.#terms, this.#tokenCount];
    const starts = new Int32Array(termCount + 1);
    for (let token = 0; token < count; token++) starts[terms[token]! + 1]!++;
    for (let term = 0; term < termCount; term++) starts[term + 1]! += starts[term]!;
    const next = starts.slice();
    const docs = new Int32Array(count);
    const positions = new Uint16Array(count);
    for (let doc = 0, token = 0; doc < this.#docEnds.length; doc++) {
      for (const end = this.#docEnds[doc]!; token < end; token++) {
        const place = next[terms[token]!]!++;
        docs[place] = doc;
        positions[place] = this.#positions[token]!;
      }
    }
    return { starts, docs, positions };
  }
}

function writeTerm(writer: ChunkWriter, docs: Int32Array, positions: Uint16Array, from: number, to: number): void {
  for (let token = from, previousDoc = 0; token < to; ) {
    const doc = docs[token]!;
    const first = token;
    for (let previous = 0; token < to && docs[token] === doc; token++) {
      writer.positions.write(positions[token]! - previous);
      previous = positions[token]!;
    }
    writePosting(writer.postings, doc - previousDoc, token - first);
    previousDoc = doc;
  }
}
