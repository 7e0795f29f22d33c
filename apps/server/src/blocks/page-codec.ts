/**
 * A *page* is consecutive blocks of one stream, compressed together: small enough to unpack for a single snippet.
 * Unpacked, it is a line of JSON about the blocks, then their texts.
 */
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import type { Row } from "../database/bulk.ts";
import type { StoredBlock } from "./stored-block.ts";

const PAGE_BYTES = 32 * 1024;
/** What a block takes beside its text. */
const BLOCK_OVERHEAD = 200;
/** An append fills up a last page of fewer stored bytes than this, rather than start another. */
export const OPEN_PAGE_BYTES = 4096;
const PARAMS = { [constants.BROTLI_PARAM_QUALITY]: 0, [constants.BROTLI_PARAM_LGWIN]: 18 };

export interface EncodedBlock {
  about: Omit<StoredBlock, "text">;
  bytes: Buffer;
}

type Header = [about: EncodedBlock["about"], length: number][];

export function writePages(stream_id: number, firstSeq: number, blocks: EncodedBlock[]): Row<"pages">[] {
  const pages: Row<"pages">[] = [];
  let [from, size] = [0, 0];
  for (const [index, { about, bytes }] of blocks.entries()) {
    size += bytes.length + BLOCK_OVERHEAD;
    if (size < PAGE_BYTES && index < blocks.length - 1) continue;
    const held = blocks.slice(from, index + 1);
    pages.push({
      stream_id,
      first_seq: firstSeq + from,
      block_count: held.length,
      first_offset: held[0]?.about.offset ?? about.offset,
      last_offset: about.offset,
      data: pack(held),
    });
    [from, size] = [index + 1, 0];
  }
  return pages;
}

function pack(blocks: EncodedBlock[]): Uint8Array {
  const header: Header = blocks.map(({ about, bytes }) => [about, bytes.length]);
  const plain = Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), ...blocks.map(({ bytes }) => bytes)]);
  // A copy, since the result is a view of a larger buffer, all of which would cross threads with it.
  return new Uint8Array(brotliCompressSync(plain, { params: PARAMS }));
}

/** Decodes a block's text only when it is asked for. */
export class Page {
  readonly encoded: EncodedBlock[];

  constructor(data: Uint8Array) {
    const plain = brotliDecompressSync(data, { chunkSize: 1.5 * PAGE_BYTES });
    let end = plain.indexOf("\n") + 1;
    this.encoded = (JSON.parse(plain.toString("utf8", 0, end)) as Header).map(([about, length]) => {
      end += length;
      return { about, bytes: plain.subarray(end - length, end) };
    });
  }

  block(index: number): StoredBlock {
    const { about, bytes } = this.encoded[index] as EncodedBlock;
    return { ...about, text: bytes.toString() };
  }
}
