import fc from "fast-check";
import { expect, test } from "vitest";
import { claudeCode } from "../claude-code/agent.ts";
import { feed } from "../testing/feed.ts";

const identity = { role: "side", sessionId: "s1", name: "s1/tool-results/t1.txt" };
const parse = (content, cuts?) => feed(claudeCode, identity, content, cuts);
const log = Array.from({ length: 9000 }, (_, index) => `line ${index} é`).join("\n");

test("text becomes tool results of whole lines", () => {
  const { blocks, texts } = parse(log);
  expect(texts.join("")).toBe(log);
  expect(texts.map((text) => Math.round(Buffer.byteLength(text) / 1024))).toEqual([32, 32, 32, 17]);
  expect(blocks[1]).toMatchObject({
    kind: "tool_result",
    offset: Buffer.byteLength(texts[0]),
    tool: { id: "t1", sideFile: "t1.txt" },
  });
});

test("blocks are the same however the bytes were cut", () => {
  const file = `${log}\n${"long ".repeat(60_000)}\n${log}`;
  const whole = parse(file);
  const cuts = fc.array(fc.tuple(fc.nat(file.length), fc.constantFrom("none", "resume")));
  fc.assert(
    fc.property(cuts, (chosen) => void expect(parse(file, chosen)).toEqual(whole)),
    { seed: 2529, numRuns: 40 },
  );
});

test.each(["word ", "word,", "€"])("one endless line of %j is cut between them", (unit) => {
  const { texts } = parse(unit.repeat(100_000));
  expect(texts.length).toBeGreaterThan(2);
  expect(texts.flatMap((text) => text.match(/[a-z]+|[^ ,]/g))).toEqual(Array(100_000).fill(unit.replace(/[ ,]/, "")));
});

test("a binary file gives nothing, and a NUL in text does not make one", () => {
  const binary = Buffer.from(`\x89PNG\0${log}`, "latin1");
  expect(parse(binary, [[50_000, "resume"]])).toMatchObject({
    blocks: [],
    checkpoint: { offset: Buffer.byteLength(binary) },
  });
  expect(parse("src/a.ts\0src/é.ts\0").texts).toEqual(["src/a.ts src/é.ts "]);
  expect(parse(`${log}\0end`).texts.at(-1)).toMatch(/é end$/);
});

test("a byte-order mark, CRLF and colours leave no trace", () => {
  expect(parse("\uFEFFone\r\n\x1b[31mtwo\x1b[0m\r\n").texts).toEqual(["one\ntwo\n"]);
});
