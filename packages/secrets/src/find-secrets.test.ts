import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { applyMasks, CONTEXT_BYTES, compileCustomRules, findSecrets, findTrailingToken } from "./index.ts";
import { RULES } from "./rules/index.ts";
import { expand, masked, nested, starred, unmarked } from "./test-support.ts";

const RUNS = { seed: 1, numRuns: 3000 };
const SAMPLES = RULES.flatMap((rule) => rule.samples).map((sample) => unmarked(expand(sample)));
const NAMES = ["password", "PASSWORD=", "token", "api_key", "--password ", "Bearer ", "://ada:", "value", "hunter2"];
const PUNCTUATION = [..."\"'`\\\n\t :=,@/{}[]nu1é😀\ud83d\0", "\x1b[0m", '":"', "\\".repeat(17)];

/** Secrets, parts of them and awkward characters, run together. */
const jumble = fc
  .array(
    fc.oneof(
      { weight: 1, arbitrary: fc.constantFrom(...SAMPLES) },
      { weight: 1, arbitrary: fc.tuple(fc.constantFrom(...SAMPLES), fc.nat(120)).map(([s, n]) => s.slice(0, n)) },
      { weight: 3, arbitrary: fc.constantFrom(...NAMES) },
      { weight: 5, arbitrary: fc.constantFrom(...PUNCTUATION) },
    ),
  )
  .map((parts) => parts.join(""));
const scalar = fc.oneof(jumble, fc.constantFrom(null, true, 123456789012));
const record = fc.dictionary(jumble, fc.oneof(scalar, fc.array(scalar, { maxLength: 4 })), { maxKeys: 3 });
const line = fc
  .tuple(record, fc.nat(3))
  .map(([value, depth]) => ({ text: nested(JSON.stringify(value), depth), depth }));

/** The innermost JSON text with its strings emptied. It throws if any level does not parse. */
function structure(text, depth) {
  const string = /"(?:[^"\\]|\\.)*"/g;
  JSON.parse(text);
  return depth ? structure(JSON.parse(text.match(string)[1]), depth - 1) : text.replace(string, '""');
}

describe("findSecrets", () => {
  test.each([undefined, "(?s).+", "(?s)[^a].", "[un0-9]"])(
    "keeps the length and the structure of every level, with the pattern %s",
    async (pattern) => {
      const custom = await compileCustomRules(pattern ? [{ name: "team", kind: "pattern", value: pattern }] : []);
      const property = fc.property(line, ({ text, depth }) => {
        const result = masked(text, "json", custom);
        expect(Buffer.byteLength(result)).toBe(Buffer.byteLength(text));
        expect(structure(result, depth)).toBe(structure(text, depth));
      });
      fc.assert(property, pattern ? { ...RUNS, numRuns: 300 } : RUNS);
    },
  );

  test("gives spans that are sorted, apart and not empty", () => {
    const property = fc.property(jumble, (text) => {
      const bounds = findSecrets(Buffer.from(text), { format: "text" }).flat();
      expect(bounds).toEqual([...new Set(bounds)].sort((a, b) => a - b));
    });
    fc.assert(property, RUNS);
  });

  test("finds nothing in what it has masked", () => {
    const property = fc.property(jumble, fc.nat(2), (text, depth) => {
      const format = depth ? "json" : "text";
      expect(findSecrets(Buffer.from(masked(nested(text, depth), format)), { format })).toEqual([]);
    });
    fc.assert(property, RUNS);
  });

  test.each(["text", "json"])("masks a window of %s with its context as it masks the whole", (format) => {
    const longKey = `-----BEGIN ${"PRIVATE"} KEY-----\n${"M<b64:63>\n".repeat(190)}`;
    const parts = [...fc.sample(jumble, RUNS), expand(longKey), expand("token=<b64:20000>"), ...SAMPLES];
    const text = nested(parts.join("\n"), format === "json" ? 1 : 0);
    const [bytes, whole] = [Buffer.from(text), Buffer.from(masked(text, format))];
    for (let start = 0; start < bytes.length; start += 997) {
      const from = Math.max(start - CONTEXT_BYTES, 0);
      const window = Buffer.from(bytes.subarray(from, start + 997 + CONTEXT_BYTES));
      applyMasks(window, findSecrets(window, { format }));
      expect(window.toString("latin1", start - from, start - from + 997)).toBe(
        whole.toString("latin1", start, start + 997),
      );
    }
  });
});

describe("findTrailingToken", () => {
  test.each([
    ["json", '{"text":"some «wor»'],
    ["json", '{"text":"line\\n«gh»'],
    ["json", '{"text":"«abc»\\u00'],
    ["json", '{"text":"password=\\"«p@ss w»'],
    ["json", '{"text":"redis://:«p!w»'],
    ["json", '{"text":"done",'],
    ["text", "the last word"],
    ["text", "a finished line with ghp_ab\n"],
    ["text", "listening on http://localhost:3000"],
    ["text", "use «ghp_»"],
    ["text", "use «sk-ant-api03-a»"],
    ["text", "password: «hu»"],
    ["text", "Authorization: Bearer «ab»"],
    ["text", "postgres://ada:«sw»"],
    ["text", `-----BEGIN ${"PRIVATE"} KEY-----\n«MIIE»`],
  ])("in %s, %j", (format, sample) => {
    const bytes = Buffer.from(unmarked(sample));
    const span = findTrailingToken(bytes, { format });
    applyMasks(bytes, span ? [span] : []);
    expect(bytes.toString()).toBe(starred(sample));
  });
});
