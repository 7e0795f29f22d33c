import {
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { hashFrame } from "@downlink/protocol/frame-codec";
import { FRAME_BYTES } from "@downlink/protocol/limits";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { line, lines, scratch, TOKEN } from "./testing/scratch.ts";

const holds = (station, path) => station.bytesOf(path).equals(readFileSync(path));
const appendsOf = (station) => station.requests.flatMap(({ appends }) => appends);

/** Runs `hook` before each append reaches the station. */
function beforeAppend(station, hook) {
  const append = station.append.bind(station);
  return vi.spyOn(station, "append").mockImplementation(async (manifest, packed) => {
    hook(manifest);
    return append(manifest, packed);
  });
}

test("whatever happens to a file between pushes, the station ends up with its bytes", async () => {
  const size = fc.oneof(fc.nat(3000), fc.nat(3 * FRAME_BYTES));
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  const step = fc.tuple(fc.constantFrom("append", "append", "cut", "edit", "replace", "move", "touch"), size, share);
  const property = fc.asyncProperty(fc.array(fc.tuple(step, fc.boolean()), { maxLength: 8 }), async (steps) => {
    const { append, push, station, projects } = scratch();
    let folder = 0;
    let path = append("p0/s.jsonl", "");
    let edited = false;
    for (const [[kind, bytes, share], pushes] of [...steps, [["touch", 0, 0], true]]) {
      const content = readFileSync(path);
      const at = Math.floor(content.length * share);
      const inserted = () => Buffer.concat([content.subarray(0, at), Buffer.from("!"), content.subarray(at)]);
      edited ||= kind === "edit" || kind === "cut" || kind === "replace";
      if (kind === "append") append(`p${folder}/s.jsonl`, lines(bytes, `w${bytes}`) + "{ ".repeat(bytes % 3));
      if (kind === "cut") truncateSync(path, at);
      if (kind === "edit") writeFileSync(path, content.fill("?", at, Math.min(at + 1, content.length)));
      if (kind === "replace") renameSync(append("next", inserted()), path);
      if (kind === "touch") utimesSync(path, bytes, bytes);
      if (kind === "move") {
        renameSync(join(projects, `p${folder}`), join(projects, `p${++folder}`));
        path = join(projects, `p${folder}`, "s.jsonl");
      }
      if (!pushes) continue;
      // An edit in the middle of a file that also grew is for the daily check to find.
      const held = [...station.sources.values()][0];
      if (held && edited && readFileSync(path).length > station.bytesOf(held.source.path).length) held.checkDue = true;
      edited = false;

      expect((await push()).failures).toEqual([]);
      expect([...station.sources.keys()]).toEqual([path]);
      const { frames } = station.sources.get(path);
      const expected = readFileSync(path);
      const tail = frames.at(-1);
      // A cut can leave half a word, which is masked for now.
      for (const [from, to] of tail?.provisional ? tail.masks : [])
        expected.fill("*", tail.offset + from, tail.offset + to);
      expect(station.bytesOf(path).equals(expected)).toBe(true);
    }
  });
  await fc.assert(property, { seed: 3, numRuns: 60 });
});

describe("work follows change", () => {
  test("small files share a request, newest first", async () => {
    const { append, push, station } = scratch();
    for (const time of [2, 3, 1]) utimesSync(append(`p/${time}.jsonl`, line("hello")), time, time);
    await push();
    expect(station.requests.map(({ appends }) => appends.map(({ source }) => source.sessionId))).toEqual([
      ["3", "2", "1"],
    ]);
  });

  test("a big file spans requests, and only the last carries its stamp", async () => {
    const { append, push, station } = scratch();
    const path = append("p/s.jsonl", lines(20 * FRAME_BYTES));
    const progress = [];
    const { bytes } = await push({ onProgress: (step) => progress.push(step) });
    expect(appendsOf(station).map(({ stamp }) => stamp !== undefined)).toEqual([false, false, true]);
    expect(progress.map(({ totalBytes }) => totalBytes)).toEqual([bytes, bytes, bytes]);
    expect(progress.at(-1).sentBytes).toBe(readFileSync(path).length);
    expect(holds(station, path)).toBe(true);
  });

  test("an append asks for one short cursor and sends its own bytes", async () => {
    const { append, push, station } = scratch();
    append("p/s.jsonl", lines(5 * FRAME_BYTES));
    append("p/idle.jsonl", line("hello"));
    await push();
    const path = append("p/s.jsonl", line("more"));
    const cursors = vi.spyOn(station, "cursors");
    expect(await push()).toMatchObject({ bytes: line("more").length, files: { updated: 1, unchanged: 1 } });
    expect(cursors.mock.calls).toMatchObject([[{ files: [{ path }], allFrames: false }]]);
  });

  test("a touched file sends its stamp alone, and then nothing", async () => {
    const { append, push, station } = scratch();
    const path = append("p/s.jsonl", `${lines(5 * FRAME_BYTES)}{"half":"a wor`);
    await push();
    utimesSync(path, 1, 1);
    expect(await push()).toMatchObject({ sessions: 0, files: { unchanged: 1 } });
    await push();
    expect(appendsOf(station).slice(1)).toMatchObject([{ frames: [], checked: true }]);
  });

  test("masks made by other rules than today's are no rewrite", async () => {
    const { append, push, station } = scratch();
    const path = append("p/s.jsonl", line("hello"));
    await push();
    const [frame] = station.sources.get(path).frames;
    Object.assign(frame, { masks: [[2, 5]], hash: hashFrame(frame.bytes.fill("*", 2, 5)) });
    append("p/s.jsonl", line("more"));
    expect((await push()).bytes).toBe(line("more").length);
  });
});

describe("identity", () => {
  test("two files with one name are two sources", async () => {
    const { append, push, station } = scratch();
    append("a/s.jsonl", line("one"));
    await push();
    append("b/s.jsonl", line("one"));
    expect((await push()).files.new).toBe(1);
    expect(station.sources.size).toBe(2);
  });

  test("the cursor of a moved file is adopted once", async () => {
    const { append, push, station, projects } = scratch();
    const old = append("a/s.jsonl", line("one"));
    await push();
    renameSync(join(projects, "a"), join(projects, "b"));
    append("c/s.jsonl", line("one"));
    expect((await push()).files).toMatchObject({ new: 1, updated: 1 });
    expect(appendsOf(station).flatMap(({ movedFrom }) => movedFrom ?? [])).toEqual([old]);
  });

  test("a folder that moved and left a symlink behind is not sent again", async () => {
    const { append, push, station, projects, home } = scratch();
    append("a/s.jsonl", line("one"));
    await push();
    renameSync(projects, join(home, "disk"));
    symlinkSync(join(home, "disk"), projects);
    expect((await push()).bytes).toBe(0);
    expect([...station.sources.keys()]).toEqual([join(home, "disk/a/s.jsonl")]);
  });

  test("the folder is found behind a long first line, and is masked", async () => {
    const { append, push, station } = scratch();
    const path = append("p/s.jsonl", `${JSON.stringify({ image: "A ".repeat(FRAME_BYTES), cwd: `/src/${TOKEN}` })}\n`);
    await push();
    expect(station.sources.get(path).source.cwd).toMatch(/^\/src\/.*\*{30}$/);
  });

  test.each(["/a\0b", "/a\ud800", `/${"a".repeat(4095)}\n`])("an unfit folder (%#) is left out", async (cwd) => {
    const { append, push, station } = scratch();
    const path = append("p/s.jsonl", line("hello", { cwd }));
    expect((await push()).files.new).toBe(1);
    expect(station.sources.get(path).source.cwd).toBeUndefined();
  });

  test("the report puts side files and worktrees with their project", async () => {
    const { append, push } = scratch();
    append("p/s.jsonl", line(TOKEN));
    append("p/s/tool-results/out.txt", `${TOKEN}\n`);
    append("q/t.jsonl", line("hello", { cwd: "/nowhere/shop.worktrees/fix" }));
    expect((await push()).projects).toMatchObject([{ project: "/nowhere/shop", sessions: 2, files: 3, secrets: 2 }]);
  });
});

describe("trouble", () => {
  test("two pushers at once store each byte once", async () => {
    const { append, push, station } = scratch();
    const paths = [append("p/big.jsonl", lines(60 * FRAME_BYTES)), append("p/small.jsonl", line("hello"))];
    const [first, second] = await Promise.all([push(), push()]);
    expect([...first.failures, ...second.failures]).toEqual([]);
    expect(first.bytes + second.bytes).toBe(paths.reduce((sum, path) => sum + readFileSync(path).length, 0));
    expect(paths.every((path) => holds(station, path))).toBe(true);
  });

  test("endless conflicts end in a failure", async () => {
    const { append, push, station } = scratch();
    const path = append("p/s.jsonl", line("hello"));
    vi.spyOn(station, "append").mockResolvedValue({ results: ["conflict"] });
    expect((await push()).failures).toEqual([{ path, cause: "another push kept changing it on the server" }]);
  });

  test("a file that the server chokes on holds back no other", async () => {
    const { append, push, station } = scratch();
    const [, poison] = ["a", "b", "c"].map((name) => append(`p/${name}.jsonl`, line(name)));
    beforeAppend(station, ({ appends }) => {
      if (appends.some(({ source }) => source.path === poison)) throw new Error("choked");
    });
    expect(await push()).toMatchObject({ files: { new: 2 }, failures: [{ path: poison, cause: "choked" }] });
  });

  test("however many files the server refuses, the rest arrive", async () => {
    const { append, push, station } = scratch();
    utimesSync(append("p/fine.jsonl", line("hello")), 1, 1);
    for (let index = 0; index < 20; index++) append(`p/${index}.jsonl`, line("hello"));
    beforeAppend(station, ({ appends }) => {
      const refused = appends.some(({ source }) => source.sessionId !== "fine");
      if (refused) throw Object.assign(new Error("refused"), { status: 400 });
    });
    const { files, failures } = await push();
    expect([files.new, failures.length]).toEqual([1, 20]);
  });

  test("a server that takes nothing ends the push early", async () => {
    const { append, push, station } = scratch();
    for (let index = 0; index < 50; index++) append(`p/${index}.jsonl`, line("hello"));
    const attempts = vi.spyOn(station, "append").mockRejectedValue(new Error("disk full"));
    await expect(push()).rejects.toThrow("disk full");
    expect(attempts).toHaveBeenCalledTimes(5);
  });

  test("a file that shrinks while it is sent is planned again", async () => {
    const { append, push, station } = scratch();
    const path = append("p/s.jsonl", lines(40 * FRAME_BYTES));
    beforeAppend(station, () => truncateSync(path, lines(FRAME_BYTES).length));
    expect((await push()).failures).toEqual([]);
    expect(holds(station, path)).toBe(true);
  });

  test("after the scan, a file that vanishes is passed over and one that cannot be read is reported", async () => {
    const { append, push, station } = scratch();
    const [gone, broken] = ["a", "b", "c"].map((name) => append(`p/${name}.jsonl`, line(name)));
    vi.spyOn(station, "survey").mockImplementation(async () => {
      for (const path of [gone, broken]) rmSync(path);
      mkdirSync(broken);
      writeFileSync(join(broken, "entry"), "");
      return { stale: [0, 1, 2] };
    });
    const failures = [{ path: broken, cause: expect.stringContaining("EISDIR") }];
    expect(await push()).toMatchObject({ files: { new: 1 }, failures });
  });

  test("an aborted push stops, and the next goes on from there", async () => {
    const { append, push, station } = scratch();
    const path = append("p/s.jsonl", lines(40 * FRAME_BYTES));
    const controller = new AbortController();
    await expect(push({ signal: controller.signal, onProgress: () => controller.abort() })).rejects.toThrow("aborted");
    const missing = readFileSync(path).length - station.bytesOf(path).length;
    expect(missing).toBeGreaterThan(0);
    expect((await push()).bytes).toBe(missing);
  });
});

test("a dry run reports what the push then does, and sends nothing", async () => {
  const { append, push, station } = scratch();
  append("p/s.jsonl", lines(10 * FRAME_BYTES) + line(TOKEN));
  const rehearsed = await push({ dryRun: true });
  expect(station.requests).toEqual([]);
  expect(rehearsed.secrets).toBe(1);
  expect(await push()).toEqual(rehearsed);
});
