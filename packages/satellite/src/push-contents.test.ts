import { FRAME_BYTES } from "@downlink/protocol/limits";
import { expect, test } from "vitest";
import { pushContents } from "./push-contents.ts";
import { MemoryStation } from "./testing/memory-station.ts";
import { line, lines, MACHINE, TOKEN } from "./testing/scratch.ts";

function content(text, labels = {}) {
  const source = { agent: "claude-code", path: "/a/s", name: "s", role: "main", sessionId: "s", modifiedAt: 1 };
  return { source: { ...source, ...labels }, bytes: Buffer.from(text) };
}

async function outcomes(station, ...contents) {
  return (await pushContents({ station, machine: MACHINE, contents })).map(({ outcome }) => outcome);
}

test("versions of one source in one call are taken in order", async () => {
  const station = new MemoryStation();
  const versions = [line("one"), line("one"), line("one") + line("two")];
  expect(await outcomes(station, ...versions.map((text) => content(text)))).toEqual(["new", "unchanged", "updated"]);
  expect(station.bytesOf("/a/s").toString()).toBe(versions.at(-1));
});

test.each([-1, 4e14])("a modification time of %d is no obstacle", async (modifiedAt) => {
  expect(await outcomes(new MemoryStation(), content(line("one"), { modifiedAt }))).toEqual(["new"]);
});

test("secrets are masked, but not in the caller's bytes", async () => {
  const station = new MemoryStation();
  const given = content(line(TOKEN));
  await outcomes(station, given);
  expect(station.bytesOf("/a/s").toString()).toContain("*".repeat(30));
  expect(given.bytes.toString()).toBe(line(TOKEN));
});

test("a change in the middle is found though the content also grew", async () => {
  const station = new MemoryStation();
  const around = lines(3 * FRAME_BYTES);
  await outcomes(station, content(around + line("old") + around));
  await outcomes(station, content(around + line("new") + around + line("more")));
  expect(station.bytesOf("/a/s").includes(line("new"))).toBe(true);
});

test("a known name under a new path has moved", async () => {
  const station = new MemoryStation();
  await outcomes(station, content(line("one")));
  await outcomes(station, content(line("one"), { path: "/b/s" }));
  expect([...station.sources.keys()]).toEqual(["/b/s"]);
});

test("labels that the server would refuse are mended", async () => {
  const unfit = `\0${"😀".repeat(3000)}`;
  const labels = { path: unfit, name: unfit, sessionId: "", subagentId: unfit, remote: unfit, modifiedAt: -1.5 };
  expect(await outcomes(new MemoryStation(), content(line("one"), labels))).toEqual(["new"]);
});

test("one source's failure is its own", async () => {
  const refused = content(line("one"), { path: "/b/t", name: "t", role: "unheard-of" });
  expect(await outcomes(new MemoryStation(), refused, content(line("two")))).toEqual(["error", "new"]);
});
