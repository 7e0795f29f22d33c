import { expect, test } from "vitest";
import { claudeCode } from "../claude-code/agent.ts";
import { call, result, user } from "../claude-code/sample.ts";
import { MAX_LINE_BYTES, TranscriptParser } from "../index.ts";
import { feed, jsonLines } from "../testing/feed.ts";

const identity = { role: "main", sessionId: "s1", name: "s1.jsonl" };
const parse = (content, cuts?) => feed(claudeCode, identity, content, cuts);
const [first, second] = ["first", "second"].map((word) => JSON.stringify(user(word, word)));

test("only byte 0x0A ends a line, and offsets count bytes", () => {
  const line = jsonLines(user("u", "one\u2028two\u2029é"));
  expect(parse(line + second).blocks).toMatchObject([
    { text: "one\u2028two\u2029é", offset: 0 },
    { text: "second", offset: Buffer.byteLength(line) },
  ]);
});

test.each(["null", "42", "[]", '"text"', "{}", '{"type":7}', "{oops", "\0\0\0"])("%j is damage", (line) => {
  expect(parse(`${first}\n${line}\n${second}\n`)).toMatchObject({
    texts: ["first", "second"],
    anomalies: { damagedLines: 1 },
  });
});

test("a half-written last line waits, and is read once when whole", () => {
  const file = `${first}\n${second}\n`;
  expect(parse(file.slice(0, -9))).toMatchObject({
    texts: ["first"],
    anomalies: { damagedLines: 0 },
    checkpoint: { offset: first.length + 1 },
  });
  expect(parse(file, [[file.length - 9, "end"]]).texts).toEqual(["first", "second"]);
});

test.each(["\n", ""])("a whole last record is read, and joins what follows it after %j", (joint) => {
  expect(parse(first)).toMatchObject({ texts: ["first"], checkpoint: { offset: first.length } });
  expect(parse(first + joint + second, [[first.length, "end"]])).toMatchObject({
    blocks: [{ offset: 0 }, { text: "second", offset: joint ? first.length + 1 : 0 }],
    anomalies: { damagedLines: 0 },
  });
});

test("the caller may reuse its buffer", () => {
  const parser = new TranscriptParser(claudeCode, identity);
  const buffer = Buffer.from(first);
  parser.write(buffer);
  buffer.fill(0);
  expect(parser.end().blocks).toMatchObject([{ text: "first" }]);
});

test("a 65 MB line is skipped and reported, also from a checkpoint inside it", () => {
  const file = `${first}\n${jsonLines(user("u", "x".repeat(65e6)))}${second}\n`;
  expect(parse(file.slice(0, 30e6)).checkpoint.offset).toBe(30e6);
  const whole = parse(file);
  expect(whole).toMatchObject({ texts: ["first", "second"], anomalies: { oversizedLines: 1, damagedLines: 0 } });
  const cuts = [20e6, 30e6, 60e6].map((position) => [position, "resume"]);
  expect(parse(file, cuts)).toEqual(whole);
});

test("a line of exactly the limit is read", () => {
  expect(parse(`${first.padEnd(MAX_LINE_BYTES)}\n`).texts).toEqual(["first"]);
  expect(parse(`${first.padEnd(MAX_LINE_BYTES + 1)}\n`).texts).toEqual([]);
});

test("a file past the longest string streams to its last word", () => {
  const parser = new TranscriptParser(claudeCode, identity);
  const chunk = Buffer.from(jsonLines(result("t", "ok", { toolUseResult: { stdout: "x".repeat(1e6) } })));
  parser.write(Buffer.from(jsonLines(call("t", "Bash", {}))));
  for (let count = 0; count < 600; count++) parser.write(chunk);
  const [last] = parser.write(Buffer.from(`${second}\n`)).blocks;
  expect(last.text).toBe("second");
  expect(last.offset).toBeGreaterThan(600e6);
});

test("thousands of glued records are all read", () => {
  expect(parse(`${`${first}\0`.repeat(20_000)}\n`).texts).toHaveLength(20_000);
});

test.each(["{", "}", '{"', '{"x"}', "\\", '{"a":'])("a megabyte of %j spares the record before it", (noise) => {
  expect(parse(`${first}${noise.repeat(1e6)}\n${second}\n`).texts).toEqual(["first", "second"]);
});

test("a record is found behind one that was cut off in the middle of much code", () => {
  const stump = JSON.stringify(user("u", 'if (a) { b({"c": 1}) }'.repeat(5000))).slice(0, -50);
  expect(parse(`${stump}${second}\n`)).toMatchObject({ texts: ["second"], anomalies: { damagedLines: 1 } });
});

test("deep nesting is read", () => {
  const deep = `${'{"a":['.repeat(100_000)}"bottom"${"]}".repeat(100_000)}`;
  expect(parse(jsonLines(call("t", "Deep", "DEEP")).replace('"DEEP"', deep)).texts).toEqual(["bottom"]);
});

test("types named like prototype members are counted as any other", () => {
  const file = jsonLines(...["__proto__", "constructor", "__proto__"].map((type) => ({ type })));
  const { unknownRecords } = parse(file, [[30, "resume"]]).anomalies;
  expect(JSON.stringify(unknownRecords)).toBe('{"__proto__":2,"constructor":1}');
});

test("the checkpoint stays small", () => {
  const ids = Array.from({ length: 2000 }, (_, index) => String(index).padStart(30, "0"));
  const records = ids.flatMap((id) => [
    call(id, "Read", {}),
    { type: id },
    { type: "summary", summary: id, leafUuid: id },
  ]);
  const { checkpoint, anomalies } = parse(jsonLines(...records));
  expect(JSON.stringify(checkpoint).length).toBeLessThan(6000);
  expect(anomalies.unknownRecords["(other)"]).toBe(1980);
});
