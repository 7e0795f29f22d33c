import { FRAME_BYTES } from "@downlink/protocol/limits";
import { applyMasks, CONTEXT_BYTES, findSecrets } from "@downlink/secrets";
import fc from "fast-check";
import { expect, test } from "vitest";
import { line, TOKEN } from "../testing/scratch.ts";
import { readFrame, WINDOW_BYTES } from "./framing.ts";

function framesOf(text, format = "json") {
  const source = Buffer.from(text);
  const content = { size: source.length, read: (offset, target) => target.fill(source.subarray(offset)) };
  const frames = [];
  for (let offset = 0; offset < source.length; offset += frames.at(-1).bytes.length) {
    frames.push({ offset, ...readFrame(content, offset, format, Buffer.alloc(WINDOW_BYTES)) });
  }
  return frames;
}

const joined = (frames) => Buffer.concat(frames.map(({ bytes }) => bytes));
const filler = (length) => "lorem ".repeat(Math.ceil(length / 6)).slice(0, length);

const near = (length) => fc.integer({ min: length - 80, max: length + 20 });
const lengths = fc.oneof(fc.nat(200), fc.nat(FRAME_BYTES), near(FRAME_BYTES), near(FRAME_BYTES + CONTEXT_BYTES));
const texts = fc
  .array(fc.tuple(lengths, fc.constantFrom("\n", "\r\n", "\n\n", ` ${TOKEN} `, ` ${TOKEN}\n`, " é ")), { maxLength: 5 })
  .map((parts) => parts.map(([length, end]) => filler(length) + end).join(""));
const formats = fc.constantFrom("json", "text");

test("frames add up to the source, masked as if it had been scanned whole", () => {
  const property = fc.property(texts, formats, (text, format) => {
    const expected = Buffer.from(text);
    const secrets = findSecrets(expected, { format });
    applyMasks(expected, secrets);
    const frames = framesOf(text, format);
    expect(joined(frames).equals(expected)).toBe(true);
    expect(frames.reduce((sum, frame) => sum + frame.secrets, 0)).toBe(secrets.length);

    for (const { offset, bytes, masks } of frames) {
      const again = Buffer.from(text).subarray(offset, offset + bytes.length);
      applyMasks(again, masks);
      expect(again.equals(bytes)).toBe(true);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a frame ends with a line, or is a piece of a long one, or is the provisional tail", () => {
  const property = fc.property(texts, formats, (text, format) => {
    const size = Buffer.byteLength(text);
    for (const { offset, bytes, provisional } of framesOf(text, format)) {
      const rest = size - offset - bytes.length;
      expect(bytes.length).toBeLessThanOrEqual(FRAME_BYTES + CONTEXT_BYTES);
      expect(provisional).toBe(rest === 0 && bytes.at(-1) !== 10);
      if (bytes.at(-1) === 10) continue;
      expect(bytes.includes(10)).toBe(false);
      if (!provisional) expect(rest).toBeGreaterThanOrEqual(CONTEXT_BYTES);
    }
  });
  fc.assert(property, { seed: 2, numRuns: 60 });
});

test("a secret across a cut within a line is masked on both sides and counted once", () => {
  const frames = framesOf(`${filler(FRAME_BYTES - 21)} ${TOKEN} ${filler(2 * CONTEXT_BYTES)}\n`);
  expect(frames.map(({ masks, secrets }) => [masks.length, secrets])).toEqual([
    [1, 1],
    [1, 0],
  ]);
});

test("a private key in a side file is masked across the line end where it is cut", () => {
  const body = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj\n".repeat(20);
  const key = ["-----BEGIN", `PRIVATE KEY-----\n${body}-----END`, "PRIVATE KEY-----\n"].join(" ");
  const frames = framesOf(`${filler(FRAME_BYTES - 600)}\n${key}${filler(2 * CONTEXT_BYTES)}\n`, "text");
  expect(frames.map(({ masks }) => masks.length > 0)).toEqual([true, true]);
  expect(joined(frames).includes("MIIEvQ")).toBe(false);
});

test.each(["json", "text"])("wherever a write stops inside a token, none of it leaves as %s", (format) => {
  const before = '{"text":"use ';
  for (let length = 8; length <= TOKEN.length; length++) {
    const [frame] = framesOf(before + TOKEN.slice(0, length), format);
    expect(frame.bytes.toString()).toMatch(/^\{"text":"use (ghp_)?\*+$/);
    expect(frame.masks).toHaveLength(1);
  }
});

test.each([line("done").trim(), `\ufeff${line("done").trim()}`, "12345"])("the whole record %j is kept", (text) => {
  expect(framesOf(text)).toMatchObject([{ bytes: Buffer.from(text), provisional: true, masks: [] }]);
});
