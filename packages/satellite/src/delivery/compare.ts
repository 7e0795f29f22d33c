import { hashFrame } from "@downlink/protocol/frame-codec";
import { applyMasks } from "@downlink/secrets";
import { breathe } from "../breathe.ts";
import { NEWLINE } from "./framing.ts";
import type { Content } from "./parcel.ts";
import type { StoredFrame } from "./plan.ts";

/**
 * Applies the server's masks and not today's rules, so that neither a new rule nor a sanitize looks like a rewrite.
 * A line that spans frames differs from its first one: the end of a superseded record could not be read on its own.
 */
export async function firstDifferentFrame(content: Content, frames: StoredFrame[]): Promise<StoredFrame | undefined> {
  const buffer = Buffer.allocUnsafe(frames.reduce((longest, { length }) => Math.max(longest, length), 0));
  let lineStart: StoredFrame | undefined;
  for (const frame of frames) {
    lineStart ??= frame;
    if (frame.offset + frame.length > content.size) return lineStart;
    const bytes = content.read(frame.offset, buffer.subarray(0, frame.length));
    applyMasks(bytes, frame.masks);
    if (hashFrame(bytes) !== frame.hash) return lineStart;
    if (bytes.at(-1) === NEWLINE) lineStart = undefined;
    await breathe();
  }
  return undefined;
}
