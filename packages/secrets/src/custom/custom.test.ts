import { expect, test } from "vitest";
import { compileCustomRules, patternFault, scanSecrets } from "../index.ts";
import { expand, masked, nested, starred, unmarked } from "../test-support.ts";

const rules = (pattern, allowed = []) =>
  compileCustomRules([
    { name: "acme", kind: "pattern", value: pattern },
    ...allowed.map((value) => ({ name: "known", kind: "allowed", value })),
  ]);

test.each([
  [String.raw`\bacme_\w{8}\b`, "line\n«acme_12345678»\tand \x1b[1m«acme_abcdefgh»\x1b[0m, not xacme_12345678"],
  ['pin="(?P<secret>[^"]+)"', 'pin="«é😀 1»" stays'],
  [String.raw`acme_(live|test)_\d+`, "«acme_live_123»"],
  ["(?s)<vault>.*</vault>", '«<vault>a»\n"«b»"«</vault>»'],
  [String.raw`\d{9}`, '{"n":123456789,"list":[1,123456789],"text":"«123456789»"}', [1, 2, 3]],
])("%s masks %j at any depth of escaping", async (pattern, sample, depths = [0, 1, 2, 3]) => {
  const custom = await rules(pattern);
  for (const depth of depths) {
    const text = nested(sample, depth);
    expect(masked(unmarked(text), depth ? "json" : "text", custom)).toBe(starred(text));
  }
});

test("finds matches wherever they fall in a long text, and not again once they are masked", async () => {
  const custom = await rules(String.raw`pin (?P<secret>\S+)`);
  const text = "some pin «12345678901» é\n".repeat(3000);
  expect(masked(unmarked(text), "text", custom)).toBe(starred(text));
  expect(scanSecrets(Buffer.from(starred(text)), { format: "text", custom })).toEqual([]);
});

test("ends on a pattern that would backtrack for ever", async () => {
  const text = `${"z".repeat(100_000)}!9`;
  expect(masked(text, "text", await rules("(z+z+)+9"))).toBe(text);
});

test("an allowed value is spared by every rule, and only that value", async () => {
  const known = expand("ghp_<alnum:36>", 2);
  const text = expand(`TOKEN=${known} acme_0000 «acme_00001» «ghp_<alnum:36>»`);
  expect(masked(unmarked(text), "text", await rules(String.raw`acme_\d+`, [known, "acme_0000"]))).toBe(starred(text));
});

test("names each finding by its most specific rule", async () => {
  const bytes = Buffer.from(expand("TOKEN=ghp_<alnum:36> password: hunter2 acme_1"));
  expect(scanSecrets(bytes, { format: "text", custom: await rules(String.raw`acme_\d`) })).toEqual([
    { span: [6, 46], rule: "github" },
    { span: [57, 64], rule: "assigned-password" },
    { span: [65, 71], rule: "acme" },
  ]);
});

test.each([
  ["acme_(", /syntax/],
  [String.raw`(a)\1`, /backreferences/],
  ["acme(?:x{1,900})", /limit is 1000/],
  ["x*", /empty text/],
  ["[0-9a-f-]{36}", /UUID/],
  [String.raw`\w{24}`, /message's id/],
])("refuses %s", async (pattern, reason) => expect(await patternFault(pattern)).toMatch(reason));
