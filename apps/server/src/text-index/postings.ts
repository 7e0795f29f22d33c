/**
 * A term's postings: for each doc that has it, the gap from the doc before and how often. Its positions are kept apart,
 * since only phrases need them: for each doc in turn, the gaps between its occurrences.
 */
import { VarintReader, type VarintWriter } from "./varint.ts";

export interface Postings {
  docs: Int32Array;
  counts: Uint16Array;
}

/** Most terms occur once in a doc, which the gap's last bit says without a second number. */
export function writePosting(writer: VarintWriter, gap: number, count: number): void {
  writer.write((gap << 1) | (count === 1 ? 1 : 0));
  if (count !== 1) writer.write(count);
}

export function readPostings(bytes: Uint8Array): Postings {
  const docs = new Int32Array(bytes.length);
  const counts = new Uint16Array(bytes.length);
  const reader = new VarintReader(bytes);
  let length = 0;
  for (let doc = 0; reader.offset < bytes.length; length++) {
    const value = reader.read();
    doc += value >>> 1;
    docs[length] = doc;
    counts[length] = value & 1 ? 1 : reader.read();
  }
  return { docs: docs.subarray(0, length), counts };
}
