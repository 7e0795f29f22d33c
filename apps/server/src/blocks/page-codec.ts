/** A *page* is consecutive blocks of one stream, compressed together: small enough to unpack for a single snippet. */
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import type { Row } from "../database/bulk.ts";
import type { StoredBlock } from "./stored-block.ts";

const PAGE_CHARACTERS = 32 * 1024;
/** What a block takes beside its text. */
const BLOCK_OVERHEAD = 150;
/** An append fills up a last page of fewer stored bytes than this, rather than start another. */
export const OPEN_PAGE_BYTES = 4096;

export function writePages(stream_id: number, firstSeq: number, blocks: StoredBlock[]): Row<"pages">[] {
  const pages: Row<"pages">[] = [];
  let [from, size] = [0, 0];
  for (const [index, block] of blocks.entries()) {
    size += block.text.length + BLOCK_OVERHEAD;
    if (size < PAGE_CHARACTERS && index < blocks.length - 1) continue;
    const held = blocks.slice(from, index + 1);
    pages.push({
      stream_id,
      first_seq: firstSeq + from,
      block_count: held.length,
      first_offset: held[0]?.offset ?? block.offset,
      last_offset: block.offset,
      // A copy, since the result is a view of a larger buffer, all of which would cross threads with it.
      data: new Uint8Array(
        brotliCompressSync(JSON.stringify(held), { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } }),
      ),
    });
    [from, size] = [index + 1, 0];
  }
  return pages;
}

export function readPage(data: Uint8Array): StoredBlock[] {
  return JSON.parse(brotliDecompressSync(data, { chunkSize: 2 * PAGE_CHARACTERS }).toString());
}
