import { readFileSync, rmSync, watch as watchFolder, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { line, scratch } from "../testing/scratch.ts";
import { watch } from "./watch.ts";

vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, watch: vi.fn(fs.watch) };
});
afterEach(() => watchFolder.mockReset());

const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 10 });

function watching({ options, station }, overrides = {}) {
  const controller = new AbortController();
  const [reports, errors] = [[], []];
  const stopped = watch({
    ...options,
    signal: controller.signal,
    onReport: (report) => reports.push(report),
    onError: (error) => errors.push(error.message),
    ...overrides,
  });
  onTestFinished(() => {
    controller.abort();
    return stopped;
  });
  return {
    reports,
    errors,
    started: () => eventually(() => expect(reports).not.toEqual([])),
    arrives: (path) => eventually(() => expect(station.bytesOf(path).toString()).toBe(readFileSync(path, "utf8"))),
  };
}

test("a write pushes that file alone", async () => {
  const home = scratch();
  for (const name of ["a", "b", "c"]) home.append(`p/${name}.jsonl`, line("one"));
  const { started, arrives, reports } = watching(home);
  await started();
  await arrives(home.append("p/b.jsonl", line("two")));
  expect(reports.slice(0, 2).map(({ files }) => files.scanned)).toEqual([3, 1]);
});

test("a root that appears later is followed, and so are new folders within it", async () => {
  const home = scratch();
  const { started, arrives } = watching(home);
  await started();
  await arrives(home.append("p/s.jsonl", line("one")));
  await arrives(home.append("q/t/subagents/agent-a.jsonl", line("two")));
  await arrives(home.append("q/t/subagents/agent-a.jsonl", line("three")));
});

test.each(["p", ".."])("the folder %s is still followed after it was deleted and made again", async (folder) => {
  const home = scratch();
  const { arrives } = watching(home);
  await arrives(home.append("p/s.jsonl", line("one")));
  rmSync(join(home.projects, folder), { recursive: true });
  await arrives(home.append("p/t.jsonl", line("two")));
  await arrives(home.append("p/t.jsonl", line("three")));
});

test("what changed while the server was away arrives when it is back", async () => {
  const home = scratch();
  home.append("p/s.jsonl", line("one"));
  const { started, arrives, errors } = watching(home);
  await started();
  vi.spyOn(home.station, "survey").mockRejectedValueOnce(new Error("away"));
  await arrives(home.append("p/s.jsonl", line("two")));
  expect(errors).toEqual(["away"]);
});

test("where no folder can be watched it says so once, and scans", async () => {
  watchFolder.mockImplementation(() => {
    throw Object.assign(new Error("no watchers left"), { code: "ENOSPC" });
  });
  const home = scratch();
  home.append("p/s.jsonl", line("one"));
  const { started, arrives, errors } = watching(home, { scanIntervalMs: 100 });
  await started();
  await arrives(home.append("p/s.jsonl", line("two")));
  expect(errors).toEqual(["no watchers left"]);
});

test("a watcher that fails later is made up for by a scan", async () => {
  const home = scratch();
  home.append("p/s.jsonl", line("one"));
  const { started, arrives } = watching(home);
  await started();
  for (const { value } of watchFolder.mock.results) {
    value.emit("error", new Error("gone deaf"));
    value.close();
  }
  const path = home.append("p/s.jsonl", line("two"));
  vi.setSystemTime(Date.now() + 16_000);
  onTestFinished(() => vi.useRealTimers());
  await arrives(path);
});

test("a growing file's cursor is fetched once, and again only after another pusher has moved it", async () => {
  const home = scratch();
  home.append("p/s.jsonl", line("one"));
  const { started, arrives, errors } = watching(home);
  await started();
  const cursors = vi.spyOn(home.station, "cursors");
  for (const text of [line("two"), '{"half": ', "1}\n", line("three")]) await arrives(home.append("p/s.jsonl", text));
  expect(cursors).toHaveBeenCalledTimes(1);

  for (const held of home.station.sources.values()) held.revision = "moved";
  await arrives(home.append("p/s.jsonl", line("four")));
  expect(cursors).toHaveBeenCalledTimes(2);
  expect(errors).toEqual([]);
});

test("a remembered cursor does not hide a rewrite", async () => {
  const home = scratch();
  const { arrives } = watching(home);
  for (const text of ["one", "two", "three", "four"]) await arrives(home.append("p/s.jsonl", line(text)));
  const path = join(home.projects, "p/s.jsonl");
  writeFileSync(path, readFileSync(path, "utf8").replace("two", "TWO"), { flag: "r+" });
  await arrives(path);
});
