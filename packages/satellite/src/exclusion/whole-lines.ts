import { FRAME_BYTES } from "@downlink/protocol/limits";
import { breathe } from "../breathe.ts";
import type { Content } from "../delivery/parcel.ts";

/** The bytes between two offsets, in parts that end with a line. Only the last may lack its newline. */
export async function* wholeLines(content: Content, from: number, to = content.size) {
  for (let offset = from, size = FRAME_BYTES; offset < to; ) {
    const ahead = content.read(offset, Buffer.allocUnsafe(Math.min(size, to - offset)));
    const length = ahead.lastIndexOf("\n") + 1 || (offset + ahead.length === to ? ahead.length : 0);
    if (length > 0) yield { offset, bytes: ahead.subarray(0, length) };
    offset += length;
    size = length > 0 ? FRAME_BYTES : size * 4;
    await breathe();
  }
}
