import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { type BrotliOptions, brotliCompress, brotliDecompress, brotliDecompressSync, constants } from "node:zlib";

const compress = promisify(brotliCompress);
const decompress = promisify(brotliDecompress);

export function hashFrame(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}

/** Quality 1: quality 2 stores 12% less and takes 70% longer. A window of one frame spares both sides memory. */
const PARAMS = { [constants.BROTLI_PARAM_QUALITY]: 1, [constants.BROTLI_PARAM_LGWIN]: 20 };

export async function packFrame(bytes: Uint8Array): Promise<Buffer> {
  const chunkSize = Math.max(constants.Z_DEFAULT_CHUNK, bytes.length >> 2);
  return freed(await compress(bytes, { chunkSize, params: PARAMS }));
}

export async function unpackFrame(packed: Uint8Array, length: number): Promise<Buffer> {
  return freed(await decompress(packed, unpackOptions(length)));
}

function unpackFrameSync(packed: Uint8Array, length: number): Buffer {
  return freed(brotliDecompressSync(packed, unpackOptions(length)));
}

/** The frame's bytes, unless they are not what it states. */
export function intactBytes({
  data,
  length,
  hash,
}: {
  data: Uint8Array;
  length: number;
  hash: string;
}): Buffer | undefined {
  try {
    const bytes = unpackFrameSync(data, length);
    return bytes.length === length && hashFrame(bytes) === hash ? bytes : undefined;
  } catch {
    return undefined;
  }
}

/** One output buffer of the stated length, past which a frame may not grow. */
function unpackOptions(length: number): BrotliOptions {
  return { chunkSize: length + constants.Z_MIN_CHUNK, maxOutputLength: length };
}

/**
 * A finished zlib engine holds on to its output until the next full garbage collection, and a stream of frames would
 * force one every 64 MB. Moved out of the engine's reach, without a copy, the bytes go with the young generation.
 */
function freed(output: Buffer): Buffer {
  const { buffer, byteOffset, length } = output;
  // Small buffers share their memory with others.
  if (buffer.byteLength <= Buffer.poolSize) return output;
  return Buffer.from(structuredClone(buffer, { transfer: [buffer as ArrayBuffer] }), byteOffset, length);
}
