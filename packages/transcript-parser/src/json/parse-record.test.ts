import { expect, test } from "vitest";
import { parseRecord } from "./parse-record.ts";

const bulk = { code: 'if (a) { "}" } \\'.repeat(500), nested: { é: [{}] } };
const parse = (line) => parseRecord(Buffer.from(line), { name: "bulk", ownerIn: (record) => record });

test.each([
  ["between other fields", { before: 1, bulk, after: "é" }],
  ["after a namesake", { input: { bulk }, bulk: { own: true } }],
  ["only as a namesake", { input: { bulk } }],
  ["as the end of a longer name", { 'a"bulk': bulk }],
  ["as a string", { bulk: bulk.code }],
])("nothing is lost with the bulky field %s", (_, record) => {
  expect(JSON.stringify(parse(JSON.stringify(record)))).toBe(JSON.stringify(record));
});

test("the bulky field is not parsed with the rest", () => {
  const record = parse(`{"bulk":{${"?".repeat(5000)}},"after":1}`);
  expect([record.after, record.bulk]).toEqual([1, undefined]);
});

test("a record glued to a cut inside the bulky field is never swallowed", () => {
  const line = JSON.stringify({ bulk, after: 1 });
  const glued = JSON.stringify({ text: '"}}', more: { text: "}}" } });
  for (let length = line.length - 80; length <= line.length; length++) {
    expect(parse(line.slice(0, length) + glued)).toBeUndefined();
  }
});
