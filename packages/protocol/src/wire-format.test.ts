import fc from "fast-check";
import { expect, test } from "vitest";
import { openEnvelope, sealEnvelope, splitPayload } from "./envelope.ts";
import { hashFrame, intactBytes, packFrame } from "./frame-codec.ts";
import { MAX_FRAME_BYTES, MAX_JSON_DEPTH } from "./limits.ts";
import { manifestSchema } from "./push.ts";
import { parseShallowJson, TOO_DEEP } from "./shallow-json.ts";

const SEEDED = { seed: 4, numRuns: 200 };

const awkward = fc.oneof(fc.constantFrom(...'"\\[]{}\n'), fc.string({ unit: "grapheme", minLength: 1, maxLength: 1 }));
const label = fc.string({ unit: awkward, minLength: 1, maxLength: 8 });
const opaque = fc.stringMatching(/^[\w-]{1,64}$/);
const frame = fc.record({
  data: fc.uint8Array({ maxLength: 50 }).map((bytes) => Buffer.from(bytes)),
  length: fc.integer({ min: 1, max: MAX_FRAME_BYTES }),
  masks: fc.array(fc.tuple(fc.nat(), fc.nat()), { maxLength: 2 }),
  provisional: fc.boolean(),
});
const append = fc.record({
  source: fc.record({
    agent: fc.constant("claude-code"),
    path: label,
    name: label,
    role: fc.constantFrom("main", "side"),
    sessionId: label,
    modifiedAt: fc.nat(),
    inode: opaque,
  }),
  base: fc.option(opaque),
  revision: opaque,
  offset: fc.maxSafeNat(),
  frames: fc.array(frame, { maxLength: 3 }),
});
const push = fc
  .tuple(fc.record({ id: label, hostname: label }), fc.array(append, { minLength: 1, maxLength: 3 }))
  .map(([machine, appends]) => {
    const listed = ({ data, ...rest }) => ({ ...rest, hash: hashFrame(data), packedLength: data.length });
    return {
      manifest: { machine, appends: appends.map((one) => ({ ...one, frames: one.frames.map(listed) })) },
      packed: appends.flatMap(({ frames }) => frames.map(({ data }) => data)),
    };
  });

function receive(body) {
  const envelope = openEnvelope(body);
  const manifest = manifestSchema.parse(envelope.manifest);
  return { manifest, packed: splitPayload(manifest, envelope.payload) };
}

test("what is sealed is received", () => {
  fc.assert(
    fc.property(push, (sent) => void expect(receive(sealEnvelope(sent.manifest, sent.packed))).toEqual(sent)),
    SEEDED,
  );
});

test("a flipped bit, a cut or an added byte is refused", () => {
  const property = fc.property(push, fc.nat(), fc.nat(7), ({ manifest, packed }, place, bit) => {
    const body = sealEnvelope(manifest, packed);
    const at = place % body.length;
    const flipped = Buffer.from(body);
    flipped[at] ^= 1 << bit;
    for (const damaged of [flipped, body.subarray(0, at), Buffer.concat([body, Buffer.of(bit)])])
      expect(() => receive(damaged)).toThrow(/^the body (ends inside|does not have)/);
  });
  fc.assert(property, SEEDED);
});

test("frames that the manifest does not account for are refused", () => {
  const property = fc.property(push, fc.uint8Array({ minLength: 1 }), ({ manifest, packed }, extra) => {
    expect(() => receive(sealEnvelope(manifest, [...packed, extra]))).toThrow("the manifest lists");
  });
  fc.assert(property, SEEDED);
});

test("a manifest with one impossible value is refused, and the field is named", () => {
  const unstorable = fc.tuple(label, fc.constantFrom("\0", "\ud800", "x".repeat(4096))).map((parts) => parts.join(""));
  const notCount = fc.oneof(fc.integer({ max: -1 }), fc.constantFrom(0.5, 2 ** 53, "1", null));
  const spoiled = fc.oneof(
    fc.tuple(fc.constantFrom("path", "name", "sessionId", "inode", "role"), unstorable),
    fc.tuple(fc.constant("modifiedAt"), notCount),
  );
  const property = fc.property(push, spoiled, ({ manifest, packed }, [field, value]) => {
    const appends = manifest.appends.map((one) => ({ ...one, source: { ...one.source, [field]: value } }));
    expect(() => receive(sealEnvelope({ ...manifest, appends }, packed))).toThrow(`"${field}"`);
  });
  fc.assert(property, SEEDED);
});

test("a frame unpacks to its bytes, and to nothing under another length", async () => {
  const property = fc.asyncProperty(
    fc.uint8Array({ minLength: 2 }),
    fc.integer({ min: 1, max: 500 }),
    async (unit, times) => {
      const bytes = Buffer.alloc(unit.length * times, unit);
      const sent = { data: await packFrame(bytes), length: bytes.length, hash: hashFrame(bytes) };
      expect(intactBytes(sent)?.equals(bytes)).toBe(true);
      for (const length of [bytes.length - 1, bytes.length + 1])
        expect(intactBytes({ ...sent, length })).toBeUndefined();
    },
  );
  await fc.assert(property, SEEDED);
});

test("depth counts brackets, and never those inside strings", () => {
  const property = fc.property(
    fc.array(fc.option(label), { minLength: MAX_JSON_DEPTH, maxLength: MAX_JSON_DEPTH }),
    (keys) => {
      const deepest = keys.reduce((inner, key) => (key === null ? [inner] : { [key]: inner }), "[{");
      expect(parseShallowJson(JSON.stringify(deepest))).toEqual(deepest);
      expect(() => parseShallowJson(JSON.stringify([deepest]))).toThrow(TOO_DEEP);
    },
  );
  fc.assert(property, SEEDED);
});
