/** The body of POST /api/push/frames: the manifest's length (4 bytes, big-endian), the manifest as JSON, the frames. */
import type { Manifest } from "./push.ts";

export const ENVELOPE_TYPE = "application/vnd.downlink.frames";
const PREFIX_BYTES = 4;

export function sealEnvelope(manifest: Manifest, packed: Uint8Array[]): Buffer {
  const json = Buffer.from(JSON.stringify(manifest));
  const prefix = Buffer.alloc(PREFIX_BYTES);
  prefix.writeUInt32BE(json.length);
  return Buffer.concat([prefix, json, ...packed]);
}

/** Throws where the body is cut short or its manifest is not JSON. */
export function openEnvelope(body: Buffer): { manifest: unknown; payload: Buffer } {
  const end = body.length < PREFIX_BYTES ? Number.POSITIVE_INFINITY : PREFIX_BYTES + body.readUInt32BE();
  if (end > body.length) throw new Error("the body ends inside its manifest");
  return { manifest: JSON.parse(body.toString("utf8", PREFIX_BYTES, end)), payload: body.subarray(end) };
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
