import type { Source } from "@downlink/protocol";
import { FRAME_BYTES } from "@downlink/protocol/limits";
import {
  applyMasks,
  CONTEXT_BYTES,
  type CustomRules,
  clipSpans,
  type Format,
  findSecrets,
  findTrailingToken,
  type Span,
} from "@downlink/secrets";
import type { Content } from "./parcel.ts";

export const NEWLINE = 0x0a;
/** A frame with its context on either side. */
export const WINDOW_BYTES = FRAME_BYTES + 2 * CONTEXT_BYTES;

export interface MaskedFrame {
  bytes: Buffer;
  /** The same, after the masked end of the frame before where the cut between them is within a line. */
  withLead: Buffer;
  /** `withLead` as it was, where it holds a secret. */
  unmasked?: Buffer;
  masks: Span[];
  provisional: boolean;
  /** Secrets that start in this frame. A token masked only because it is unfinished is not one. */
  secrets: number;
}

export function formatOf({ role }: Pick<Source, "role">): Format {
  return role === "side" ? "text" : "json";
}

/** Reads and masks the frame that starts at `offset`, within a buffer of `WINDOW_BYTES`. */
export function readFrame(
  content: Content,
  offset: number,
  format: Format,
  buffer: Buffer,
  custom?: CustomRules,
): MaskedFrame {
  const start = Math.min(offset, CONTEXT_BYTES);
  const windowEnd = Math.min(content.size, offset + FRAME_BYTES + CONTEXT_BYTES);
  const window = content.read(offset - start, buffer.subarray(0, start + windowEnd - offset));
  const { length, provisional } = cut(window.subarray(start), windowEnd === content.size);
  const end = start + length;

  // A secret can cross any cut but the end of a JSON line.
  const isSafeCut = (at: number) => format === "json" && window[at - 1] === NEWLINE;
  const from = isSafeCut(start) ? start : 0;
  const context = window.subarray(from, isSafeCut(end) ? end : end + CONTEXT_BYTES);
  const secrets = findSecrets(context, { format, custom });
  const unfinished = provisional ? findUnfinishedToken(context, format) : undefined;
  const lead = start - from;
  const masks = clipSpans(unfinished ? endWith(secrets, unfinished) : secrets, lead, length);

  const bytes = window.subarray(start, end);
  const withLead = window.subarray(from, end);
  const unmasked = secrets.length > 0 ? Buffer.from(withLead) : undefined;
  applyMasks(bytes, masks);
  applyMasks(withLead, clipSpans(secrets, 0, lead));
  return {
    bytes,
    withLead,
    unmasked,
    masks,
    provisional,
    secrets: secrets.filter(([at]) => at >= lead && at < lead + length).length,
  };
}

/**
 * Cuts at the last line end, or within a line that is longer than a frame. Such a cut is always `CONTEXT_BYTES` short
 * of the end of the file, so whatever is appended later cannot make a secret of bytes that were sent as final.
 */
function cut(ahead: Buffer, reachesEnd: boolean): { length: number; provisional: boolean } {
  const lines = ahead.lastIndexOf(NEWLINE, reachesEnd ? -1 : FRAME_BYTES - 1) + 1;
  if (lines > 0) return { length: lines, provisional: false };
  return reachesEnd ? { length: ahead.length, provisional: true } : { length: FRAME_BYTES, provisional: false };
}

function findUnfinishedToken(tail: Buffer, format: Format): Span | undefined {
  const token = findTrailingToken(tail, { format });
  return token && format === "json" && parses(tail) ? undefined : token;
}

export function parses(line: Buffer): boolean {
  try {
    JSON.parse(new TextDecoder().decode(line));
    return true;
  } catch {
    return false;
  }
}

/** Joins the last span to those that it touches, so that all stay sorted and apart. */
function endWith(spans: Span[], last: Span): Span[] {
  const joined = [last, ...spans.filter(([, to]) => to >= last[0])].flat();
  return [...spans.filter(([, to]) => to < last[0]), [Math.min(...joined), Math.max(...joined)]];
}
