import { describe, expect, test } from "vitest";
import { feed, jsonLines } from "../testing/feed.ts";
import { claudeCode } from "./agent.ts";
import { assistant, call, progress, record, result, text, user } from "./sample.ts";

const parseFile = (path, content) =>
  feed(claudeCode, claudeCode.identify(`projects/p/${path}`, Buffer.alloc(0)), content);
const parse = (...records) => parseFile("s1.jsonl", jsonLines(...records));
const said = (...records) =>
  parse(...records).blocks.map((block) => `${block.kind}${block.opensTurn ? "*" : ""} ${block.text}`);
const queued = (attachment) =>
  record("attachment", undefined, { attachment: { type: "queued_command", ...attachment } });
const image = { type: "image", source: { type: "base64", media_type: "image/png", data: "A".repeat(5e6) } };
const reminder = "<system-reminder>Mind it</system-reminder>";

describe("who said it (* opens a turn)", () => {
  test.each([
    [["user_text* One", "user_text Two"], user("u", [text("One"), text("Two")])],
    [["user_text* Go", `injected ${reminder}`], user("u", `${reminder}\nGo`)],
    [[`injected ${reminder}`, "user_text* Go"], user("u", [text(reminder), text("Go")])],
    [["user_text* <system-reminder> is </b>"], user("u", "<system-reminder> is </b>")],
    [["injected Skill body"], user("u", "Skill body", { isMeta: true })],
    [["injected [Request interrupted by user]"], user("u", "[Request interrupted by user]")],
    [["injected <bash-stdout>ok</bash-stdout>"], user("u", "<bash-stdout>ok</bash-stdout>")],
    [["user_text* !ls"], user("u", "<bash-input>ls</bash-input>")],
    [["summary Earlier"], user("u", "Earlier", { isCompactSummary: true })],
    [["summary This session is being continued"], user("u", "This session is being continued")],
    [["text* Explore"], user("u", "Explore", { isSidechain: true })],
    [["user_text* Also this"], queued({ commandMode: "prompt", prompt: "Also this" })],
    [["user_text* Look"], queued({ prompt: [image, text("Look")] })],
    [["injected Finished"], queued({ commandMode: "task-notification", prompt: "Finished" })],
    [["injected Wait"], { type: "queue-operation", operation: "enqueue", content: "Wait" }],
    [["injected a.png"], record("attachment", "u", { attachment: { type: "file", name: "a.png", base64: "AAAA" } })],
    [["injected Running hook"], record("system", "u", { content: "Running \x1b[1mhook\x1b[22m" })],
    [["injected API Error"], assistant("a", text("API Error"), { model: "<synthetic>" })],
    [["thinking Hmm"], assistant("a", { type: "thinking", thinking: "Hmm", signature: "c2ln" })],
    [["injected Novel"], assistant("a", { type: "novelty", words: "Novel" })],
    [[], assistant("a", { type: "redacted_thinking", data: "c2ln" })],
    [[], record("progress", "p", { data: { type: "bash_progress", output: "partial" } })],
  ])("%j", (expected, line) => {
    expect(said(line)).toEqual(expected);
  });

  test("a slash command reads as it was typed", () => {
    const markup = "<command-message>review is running</command-message><command-name>/review</command-name>";
    const content = `${markup}<command-args>the cart</command-args>`;
    const expected = ["user_text* /review the cart", `injected ${markup}`];
    expect(said(user("u", content))).toEqual(expected);
    expect(said(record("system", "u", { subtype: "local_command", content }))).toEqual(expected);
  });

  test("every branch of two nested rewinds is kept, in file order", () => {
    const parents = { a: null, b: "a", c: "b", d: "b", e: "a" };
    const records = Object.entries(parents).map(([uuid, parentUuid]) => user(uuid, uuid, { parentUuid }));
    expect(parse(...records).texts).toEqual(["a", "b", "c", "d", "e"]);
  });

  test("U+0000 parts words, half a surrogate pair is mended, and images are left out", () => {
    const { texts } = parse(user("u", "one\0two"), result("t", "cut \ud83d"), result("t", [image, text("shot")]));
    expect(texts).toEqual(["one two", "cut \ufffd", "shot"]);
  });

  test.each([
    record("user", "u", { message: "flat" }),
    user("u", 7),
    user("u", [null, { type: "text", text: 7 }]),
    user("u", "", { timestamp: 7 }),
    assistant("a", text(""), { usage: { output_tokens: "7" } }),
  ])("a field of the wrong type is damage (%#)", (line) => {
    expect(parse(line, user("v", "next"))).toMatchObject({ texts: ["next"], anomalies: { damagedLines: 1 } });
  });
});

describe("tools", () => {
  test("a call leads with its target, and names the file it touches", () => {
    const { blocks } = parse(
      call("t1", "MultiEdit", { edits: [{ old: "a", new: "b", all: true }], file_path: "/x.ts" }),
      call("t2", "Read", { file_path: "/y.ts" }),
      call("t3", "Grep", { path: "/src", pattern: "cart" }),
      call("t4", "constructor", { command: `one\n${"x".repeat(400)}` }),
    );
    expect(blocks[0]).toMatchObject({ kind: "tool_use", text: "/x.ts\na\nb", model: "claude-a" });
    expect(blocks.map((block) => block.tool)).toEqual([
      { id: "t1", name: "MultiEdit", group: "edit", target: "/x.ts", files: [{ path: "/x.ts", action: "write" }] },
      { id: "t2", name: "Read", group: "read", target: "/y.ts", files: [{ path: "/y.ts", action: "read" }] },
      { id: "t3", name: "Grep", group: "search", target: "cart" },
      { id: "t4", name: "constructor", group: "other", target: `one ${"x".repeat(296)}` },
    ]);
  });

  test("a result names its call, its failure, its subagent and its side file", () => {
    const saved = "<persisted-output>\nToo large. Full output saved to: C:\\A B\\tool-results\\b7.txt\n\nPreview a/b";
    const { blocks } = parse(
      call("t1", "Bash", {}),
      call("t2", "Agent", {}),
      result("t2", "", { toolUseResult: { prompt: "x".repeat(5000), agentId: "a1" } }),
      result("t1", saved),
      user("u", [{ type: "tool_result", tool_use_id: "t9", content: `No${reminder}`, is_error: true }]),
    );
    expect(blocks.slice(2).map((block) => block.tool ?? block.text)).toEqual([
      { id: "t2", name: "Agent", group: "agent", spawned: "a1" },
      { id: "t1", name: "Bash", group: "shell", sideFile: "b7.txt" },
      { id: "t9", failed: true },
      reminder,
    ]);
  });
});

describe("copies", () => {
  const usage = { input_tokens: 1, output_tokens: 2, cache_read_input_tokens: 3, cache_creation_input_tokens: 4 };
  const reply = assistant("a", text("Reply"), { id: "m1", usage });

  test("resumes, forks and progress lines keep the origin and the response id", () => {
    const fork = { ...reply, uuid: "new", forkedFrom: { sessionId: "s1", messageUuid: "a" } };
    const original = parse(reply).blocks[0].origin;
    const files = { "s2.jsonl": reply, "s3.jsonl": fork, "s4.jsonl": progress(reply), "agent-a1.jsonl": reply };
    for (const [path, line] of Object.entries(files)) {
      expect(parseFile(path, jsonLines(user("u", ""), line))).toMatchObject({
        blocks: [{ origin: original }],
        usage: [{ responseId: "m1", model: "claude-a", input: 1, output: 2, cacheRead: 3, cacheWrite: 4 }],
      });
    }
    expect(parse(fork).facts.forkedFrom).toBe("s1");
  });

  test("a prompt without a uuid, typed twice, is two blocks", () => {
    const [one, two] = parse(queued({ prompt: "Again" }), queued({ prompt: "Again" })).blocks;
    expect(one.origin).not.toBe(two.origin);
  });

  test("a local notice has no usage", () => {
    expect(parse(assistant("a", text("No"), { model: "<synthetic>", usage })).usage).toEqual([]);
  });

  test("progress gives each subagent record once, prose from its history included", () => {
    const history = [user("u", "Explore"), reply, call("t", "Read", { file_path: "/x" }), result("t", "Found")];
    const lines = [0, 2, 2, 3].map((index) => progress(history[index], history.slice(0, index + 1)));
    expect(said(...lines)).toEqual(["text* Explore", "text Reply", "tool_use /x", "tool_result Found"]);
    expect(new Set(parse(...lines).blocks.map((block) => block.subagent))).toEqual(new Set(["a1"]));
  });

  test("a subagent is known by its file, its lines or neither", () => {
    expect(parseFile("s1/subagents/agent-x.jsonl", jsonLines(reply)).blocks[0].subagent).toBe("x");
    const { blocks } = parse({ ...reply, isSidechain: true, agentId: "y" }, { ...reply, isSidechain: true }, reply);
    expect(blocks.map((block) => block.subagent)).toEqual(["y", "sidechain", undefined]);
  });
});

describe("facts", () => {
  const summary = (leafUuid) => ({ type: "summary", summary: "Old title", leafUuid });

  test("come from the first cwd, the last branch and the outermost times", () => {
    const { facts, blocks } = parse(
      user("a", "a", { timestamp: "1970-01-01T00:00:09Z", gitBranch: "fix", version: "2.0.1" }),
      user("b", "b", { timestamp: "1970-01-01T00:00:05Z", gitBranch: "HEAD", cwd: "/tmp" }),
      user("c", "c"),
    );
    expect(facts).toEqual({ cwd: "/srv/shop", branch: "fix", agentVersion: "2.0.1", startedAt: 5000, endedAt: 9000 });
    expect(blocks.map((block) => block.time)).toEqual([9000, 5000, 5000]);
    expect(blocks.map((block) => block.branch)).toEqual(["fix", undefined, undefined]);
  });

  test("a move changes the cwd", () => {
    expect(parse(user("a", "a"), { type: "relocated", relocatedCwd: "/new" }, user("b", "b")).facts.cwd).toBe("/new");
  });

  test("a person's title beats a later one, and only changes give blocks", () => {
    const [custom, ai] = [
      { type: "custom-title", customTitle: "Mine" },
      { type: "ai-title", aiTitle: "Generated" },
    ];
    expect(said(custom, ai, custom, ai)).toEqual(["summary Mine", "summary Generated"]);
    expect(parse(custom, ai).facts.title).toBe("Mine");
  });

  test.each([
    ["before it", [user("u", ""), summary("u")], "summary", "Old title"],
    ["after it", [summary("u"), user("u", "")], "injected", "Old title"],
    ["elsewhere", [user("u", ""), summary("v")], "injected", undefined],
  ])("an old-style summary whose leaf is %s", (_, records, kind, title) => {
    expect(said(...records)).toEqual([`${kind} Old title`]);
    expect(parse(...records).facts.title).toBe(title);
  });

  test("a subagent's type comes from its pretty-printed metadata", () => {
    expect(parseFile("s1/subagents/agent-x.meta.json", '\uFEFF{\r\n  "agentType": "Explore"\r\n}\r\n')).toMatchObject({
      facts: { subagentType: "Explore" },
      anomalies: { damagedLines: 0 },
    });
  });
});
