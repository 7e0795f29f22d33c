import { join } from "node:path";
import { expect, test } from "vitest";
import { enters, identify, roots, selects } from "./files.ts";

const NO_HEAD = Buffer.alloc(0);

test("roots follow the environment", () => {
  expect(roots({ home: "h", env: { CLAUDE_CONFIG_DIR: "" } })).toEqual([join("h/.claude"), join("h/.config/claude")]);
  expect(roots({ home: "h", env: { CLAUDE_CONFIG_DIR: "c", XDG_CONFIG_HOME: "x" } })).toEqual([
    "c",
    join("x/claude"),
    join("h/.config/claude"),
  ]);
});

test.each([
  ["s1.jsonl", "main", "s1.jsonl", undefined],
  ["s1/subagents/agent-a.jsonl", "subagent", "s1/agent-a.jsonl", "a"],
  ["s1/subagents/workflows/w/agent-a-b.jsonl", "subagent", "s1/workflows/w/agent-a-b.jsonl", "a-b"],
  ["s1/subagents/agent-a.meta.json", "metadata", "s1/agent-a.meta.json", "a"],
  ["s1/tool-results/x.txt", "side", "s1/tool-results/x.txt", undefined],
])("%s is the same in any project folder", (path, role, name, subagentId) => {
  for (const project of ["-srv-shop", "memory"]) {
    const file = `projects/${project}/${path}`;
    expect(enters(file.slice(0, file.lastIndexOf("/")))).toBe(true);
    expect(identify(file, NO_HEAD)).toEqual({ role, sessionId: "s1", name, subagentId });
  }
});

test.each([
  ".credentials.json",
  "history.jsonl",
  "projects/p/sessions-index.json",
  "projects/p/memory/notes.jsonl",
  "projects/p/memory/tool-results/x.txt",
  "projects/p/s1.jsonl.superseded-1",
  "projects/p/s1.superseded-1.jsonl",
  "projects/p/s1/tool-results/.DS_Store",
])("%s is left alone", (file) => {
  expect(selects(file)).toBeUndefined();
  expect(() => identify(file, NO_HEAD)).toThrow(file);
});

test.each(["plugins", "projects/p/memory", "projects/p/s1/other"])("%s is not entered", (folder) => {
  expect(enters(folder)).toBe(false);
});

test("a flat subagent takes its session from a head that ends in mid-line", () => {
  const head = Buffer.from(String.raw`{"cwd":"C:\\Users\\x\\domain-manage","sessionId":"s1","message":{"con`);
  expect(identify("projects/p/agent-a.jsonl", head)).toEqual({
    role: "subagent",
    sessionId: "s1",
    subagentId: "a",
    name: "s1/agent-a.jsonl",
    cwd: String.raw`C:\Users\x\domain-manage`,
  });
  expect(identify("projects/p/agent-a.jsonl", NO_HEAD).sessionId).toBe("agent-a");
});
