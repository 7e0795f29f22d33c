import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { FRAME_BYTES } from "@downlink/protocol/limits";
import { expect, test, vi } from "vitest";
import { line, lines, scratch } from "../testing/scratch.ts";
import { pushRulesFile, writePushRules } from "./push-rules.ts";

const DIARY = "/nowhere/diary";
const at = (minute, text, cwd = "/nowhere/shop") => line(text, { cwd, timestamp: new Date(minute * 60_000) });

function machine(rules = {}) {
  const made = scratch();
  const setRules = (next) => writePushRules(made.options.configFolder, { exclude: [], include: [], ...next });
  setRules(rules);
  const spies = [vi.spyOn(made.station, "survey"), vi.spyOn(made.station, "cursors"), vi.spyOn(made.station, "append")];
  return {
    ...made,
    setRules,
    held: (path) => made.station.bytesOf(path).toString(),
    /** All that the server was told since the last call. */
    heard: () => JSON.stringify(spies.map(({ mock }) => mock.calls.splice(0).map(([request]) => request))),
    clone(name, remote) {
      const folder = join(made.home, name);
      execFileSync("git", ["init", "--quiet", folder]);
      if (remote) execFileSync("git", ["-C", folder, "remote", "add", "origin", remote]);
      return folder;
    },
  };
}

test("nothing of an excluded session leaves, not even a name, until the rule is lifted", async () => {
  const { append, push, heard, held, setRules } = machine({ exclude: [DIARY] });
  const kept = [
    append("-diary/hush.jsonl", `{"type":"summary"}\n${at(1, "dear", `${DIARY}/2026`)}`),
    append("-diary/hush/subagents/agent-a.jsonl", at(2, "elsewhere")),
    append("-diary/hush/tool-results/out.txt", "output"),
    append("-diary/agent-flat.jsonl", line("flat", { sessionId: "hush" })),
    append("-diary/nameless.jsonl", '{"type":"summary"}\n'),
    append("-diary/bare.jsonl", '{"type":"summary"}\n'),
    append("-diary/bare/subagents/agent-b.jsonl", at(1, "dear", DIARY)),
  ];
  const neighbour = append("-other/one.jsonl", at(1, "work", "/nowhere/diar"));
  expect(await push()).toMatchObject({ excludedFiles: 7, failures: [], files: { new: 1, unchanged: 0 } });
  expect(heard()).not.toMatch(/diary|hush|nameless/);
  expect(held(neighbour)).toContain("work");

  setRules({});
  await push();
  for (const path of kept) expect(held(path)).toBe(readFileSync(path, "utf8"));
});

test("a session stops at the line that enters an excluded folder, in all its files", async () => {
  const { append, push, heard, held, setRules } = machine({ exclude: [DIARY] });
  const before = at(1, "saved to early.txt") + lines(2 * FRAME_BYTES);
  const main = append("-shop/s.jsonl", before + at(5, "saved to late.txt", DIARY) + at(6, "back"));
  const early = ["subagents/agent-a.jsonl", "subagents/agent-a.meta.json", "tool-results/early.txt"];
  const late = ["subagents/agent-b.jsonl", "subagents/agent-b.meta.json", "tool-results/late.txt"];
  const paths = [
    ...early.map((name) => append(`-shop/s/${name}`, at(2, "early"))),
    ...late.map((name) => append(`-shop/s/${name}`, at(7, "late"))),
  ];
  append("-shop/s/tool-results/late-and-empty.txt", "");
  const running = append("-shop/s/subagents/agent-c.jsonl", at(3, "early") + at(8, "late"));
  expect(await push()).toMatchObject({ excludedFiles: 6, failures: [] });
  expect(held(main)).toBe(before);
  expect(paths.map(held)).toEqual([...early.map(() => at(2, "early")), "", "", ""]);
  expect(held(running)).toBe(at(3, "early"));
  expect(heard()).not.toMatch(/diary|agent-b|late/);

  append("-shop/s.jsonl", at(9, "more"));
  await push();
  expect(heard()).not.toContain("-shop");

  setRules({});
  const rest = await push();
  for (const path of [main, running, ...paths]) expect(held(path)).toBe(readFileSync(path, "utf8"));
  expect(rest.bytes).toBeLessThan(2000);
});

test("a subagent that enters an excluded folder stops its parent, which would quote it", async () => {
  const { append, push, held } = machine({ exclude: [DIARY] });
  const main = append("-shop/s.jsonl", at(1, "go") + at(4, "the report"));
  const subagent = append("-shop/s/subagents/agent-a.jsonl", at(2, "start") + at(3, "dear", DIARY));
  await push();
  expect([held(main), held(subagent)]).toEqual([at(1, "go"), at(2, "start")]);
});

test("a line waits until its folder is known, however long it is", async () => {
  const { append, push, held } = machine({ exclude: [DIARY] });
  const main = append("-shop/s.jsonl", `${at(1, "go")}{"text":"${"dear ".repeat(FRAME_BYTES)}"`);
  await push();
  append("-shop/s.jsonl", `,"cwd":"${DIARY}"}`);
  await push();
  expect(held(main)).toBe(at(1, "go"));
});

test("a new rule leaves what was archived as it is", async () => {
  const { append, push, held, setRules } = machine();
  const sent = at(1, "go") + at(2, "dear", DIARY);
  const main = append("-shop/s.jsonl", sent);
  await push();
  setRules({ exclude: [DIARY] });
  append("-shop/s.jsonl", at(3, "more"));
  expect((await push()).failures).toEqual([]);
  expect(held(main)).toBe(sent);
});

test("a file that is rewritten is looked at again", async () => {
  const { append, push, heard } = machine({ exclude: [DIARY] });
  const main = append("-shop/s.jsonl", at(1, "go"));
  await push();
  heard();
  writeFileSync(main, at(1, "dear", DIARY) + at(2, "more"));
  await push();
  expect(heard()).not.toContain("-shop");
});

test("a remote stays excluded once its clone is deleted, and a folder under any of its names", async () => {
  const { append, push, station, clone, home, setRules } = machine();
  const diary = clone("diary", "git@example.com:Ana/diary.git");
  mkdirSync(join(home, "taxes"));
  symlinkSync(join(home, "taxes"), join(home, "link"));
  setRules({ exclude: ["example.com/ana/*", join(home, "taxes")] });
  append("-a/a.jsonl", at(1, "dear", join(diary, "gone")));
  append("-b/b.jsonl", at(1, "owed", join(home, "link")));
  await push();
  rmSync(diary, { recursive: true });
  expect(await push()).toMatchObject({ excludedFiles: 2 });
  expect(station.sources.size).toBe(0);
});

test("once anything is included nothing else goes, and excluding wins", async () => {
  const { append, push, station, clone, setRules } = machine();
  setRules({ include: ["example.com/acme/*"], exclude: ["example.com/acme/hr"] });
  const shop = append("-p/shop.jsonl", at(1, "x", clone("shop", "https://example.com/acme/shop")));
  append("-p/hr.jsonl", at(1, "x", clone("hr", "https://example.com/acme/hr")));
  append("-p/unknown.jsonl", at(1, "x", clone("unknown")));
  await push();
  expect([...station.sources.keys()]).toEqual([shop]);
});

test.each([
  ["", /JSON/],
  ['["/a"]', /must look like/],
  ['{"excludes": ["/a"]}', /"excludes" is neither/],
  ['{"exclude": "/a"}', /must be a list/],
  ['{"exclude": ["code/diary"]}', /"code\/diary" is neither/],
  ['{"exclude": ["/code/*/diary"]}', /is neither/],
  ['{"exclude": ["/a"],\n"exclude": []}', /twice/],
  [Buffer.from('{"exclude": ["/caf\xe9"]}', "latin1"), /not valid/],
])("the rules %j stop the push", async (text, cause) => {
  const { append, push, options, heard } = machine();
  append("-shop/s.jsonl", at(1, "go"));
  writeFileSync(pushRulesFile(options.configFolder), text);
  await expect(push()).rejects.toThrow(cause);
  expect(heard()).toBe("[[],[],[]]");
});

test("rules with a byte-order mark, CRLF and blank lines hold", async () => {
  const { append, push, options } = machine();
  append("-diary/s.jsonl", at(1, "dear", DIARY));
  writeFileSync(pushRulesFile(options.configFolder), `\ufeff\r\n{\r\n\r\n"exclude": ["${DIARY}/"]}\r\n`);
  expect(await push()).toMatchObject({ excludedFiles: 1, bytes: 0 });
});

test("a folder is told with the bytes that name it, also across the cut of a long line", async () => {
  const { append, push, station } = machine();
  for (const short of [3, 12, 20])
    append(
      `-p/${short}.jsonl`,
      `${'{"text":"'.padEnd(FRAME_BYTES - short, "x ")}","cwd":"/far/${short}","more":"${"y ".repeat(20_000)}"}\n`,
    );
  await push();
  const folders = station.requests.flatMap(({ appends }) => appends.flatMap(({ places = [] }) => places));
  expect(folders.map(({ folder }) => folder).sort()).toEqual(["/far/12", "/far/20", "/far/3"]);
});
