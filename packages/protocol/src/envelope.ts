/**
 * The body of POST /api/push/frames: the SHA-256 of all that follows (32 bytes), the manifest's length (4 bytes,
 * big-endian), the manifest as JSON, the frames.
 */
import { createHash } from "node:crypto";
import type { Manifest } from "./push.ts";
import { parseShallowJson } from "./shallow-json.ts";

export const ENVELOPE_TYPE = "application/vnd.downlink.frames";
const DIGEST_BYTES = 32;
const PREFIX_BYTES = DIGEST_BYTES + 4;

function digestOf(body: Buffer): Buffer {
  return createHash("sha256").update(body.subarray(DIGEST_BYTES)).digest();
}

export function sealEnvelope(manifest: Manifest, packed: Uint8Array[]): Buffer {
  const json = Buffer.from(JSON.stringify(manifest));
  const body = Buffer.concat([Buffer.alloc(PREFIX_BYTES), json, ...packed]);
  body.writeUInt32BE(json.length, DIGEST_BYTES);
  digestOf(body).copy(body);
  return body;
}

/** Throws where the body is cut short or damaged, or its manifest is not JSON. */
export function openEnvelope(body: Buffer): { manifest: unknown; payload: Buffer } {
  const end = body.length < PREFIX_BYTES ? Number.POSITIVE_INFINITY : PREFIX_BYTES + body.readUInt32BE(DIGEST_BYTES);
  if (end > body.length) throw new Error("the body ends inside its manifest");
  if (!digestOf(body).equals(body.subarray(0, DIGEST_BYTES))) throw new Error("the body does not have its stated hash");
  return { manifest: parseShallowJson(body.toString("utf8", PREFIX_BYTES, end)), payload: body.subarray(end) };
}

export function splitPayload(manifest: Manifest, payload: Buffer): Buffer[] {
  let end = 0;
  const packed = manifest.appends
    .flatMap((append) => append.frames)
    .map(({ packedLength }) => {
      end += packedLength;
      return payload.subarray(end - packedLength, end);
    });
  if (end !== payload.length) throw new Error(`the manifest lists ${end} bytes of frames, but ${payload.length} came`);
  return packed;
}
