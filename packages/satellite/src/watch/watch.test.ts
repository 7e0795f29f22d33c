import { readFileSync, rmSync, watch as watchFolder } from "node:fs";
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
