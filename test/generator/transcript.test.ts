import { appendFileSync, readFileSync, statSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { recordsOf } from "./records.ts";
import { Transcript } from "./transcript.ts";
import { sumUsage } from "./usage.ts";
import { filesIn, scratchFolder, usageIn } from "./written-files.ts";

test("transcripts share no id unless they share a seed", () => {
  const build = (seed?: number) => new Transcript({ seed, start: "2026-03-04" }).prompt("hi").reply("hello").text();
  const ids = recordsOf(build() + build()).flatMap((record) => [record.uuid, record.sessionId, record.message.id]);
  expect(new Set(ids.filter(Boolean)).size).toBe(4 + 2 + 2);
  expect(build(1)).toBe(build(1));
});

test("thinking and what follows it are one response, whose output count grows", () => {
  const [first, second, third] = recordsOf(new Transcript().think("hm").reply("yes").reply("and").text());
  expect(second.message.id).toBe(first.message.id);
  expect(second.message.usage.output_tokens).toBeGreaterThan(first.message.usage.output_tokens);
  expect(third.message.id).not.toBe(first.message.id);
});

test.each([
  ["nested", ["s.jsonl", "s/subagents/agent-a1.jsonl"]],
  ["flat", ["agent-a1.jsonl", "s.jsonl"]],
  ["progress-only", ["s.jsonl"]],
] as const)("a %s subagent is in its place and in the usage", (layout, files) => {
  const home = scratchFolder();
  const session = new Transcript({ id: "s" }).subagent("look", (sub) => sub.think("hm").reply("ok"), {
    id: "a1",
    layout,
  });
  expect(filesIn(dirname(session.write(home)), ".jsonl")).toEqual(files);
  expect(usageIn(home)).toEqual(session.usage);
});

test("a fork copies the history under its own id, and counts only what it adds", () => {
  const home = scratchFolder();
  const parent = new Transcript().prompt("one").reply("two");
  const fork = parent.fork().reply("three", { usage: { output: 7 } });
  parent.write(home);
  fork.write(home);
  const copied = recordsOf(parent.text()).map((record) => ({ ...record, sessionId: fork.id }));
  expect(recordsOf(fork.text()).slice(0, 2)).toEqual(copied);
  expect(usageIn(home)).toEqual(sumUsage(parent.usage, { output: 7 }));
  expect(fork.usage).toEqual({ input: 0, output: 7, cacheRead: 0, cacheWrite: 0 });
});

test("a later write only appends, and each home gets everything", () => {
  const home = scratchFolder();
  const session = new Transcript({ cwd: "/srv/my_app" }).raw("one");
  const path = session.write(home);
  expect(path).toBe(join(home, ".claude/projects/-srv-my-app", `${session.id}.jsonl`));
  appendFileSync(path, "foreign\n");
  utimesSync(path, 0, 0);
  expect(statSync(session.write(home)).mtimeMs).toBe(0);
  expect(readFileSync(session.raw("two").write(home), "utf8")).toBe("one\nforeign\ntwo\n");
  expect(readFileSync(session.write(scratchFolder()), "utf8")).toBe("one\ntwo\n");
});

test("the end of a big output is only in its side file", () => {
  const home = scratchFolder();
  const output = `${"line\n".repeat(1000)}finale`;
  const session = new Transcript().sideFile("make", output);
  session.write(home);
  const [path] = filesIn(home, ".txt");
  expect(readFileSync(join(home, path), "utf8")).toBe(output);
  expect(session.text()).toContain(path);
  expect(session.text()).not.toContain("finale");
});
