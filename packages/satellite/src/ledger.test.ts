import { rmSync, writeFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { line, scratch } from "./testing/scratch.ts";

afterEach(() => vi.useRealTimers());

/** One of three files is refused until `mend` is called, and has failed three times. */
async function poisoned() {
  const home = scratch();
  const [, path] = ["a", "b", "c"].map((name) => home.append(`p/${name}.jsonl`, line(`text of ${name}`)));
  const store = home.station.append.bind(home.station);
  const append = vi.spyOn(home.station, "append").mockImplementation(async (manifest, packed) => {
    if (manifest.appends.some(({ source }) => source.path === path)) throw new Error("choked");
    return store(manifest, packed);
  });
  for (let attempt = 0; attempt < 3; attempt++)
    expect((await home.push()).failures).toEqual([{ path, cause: "choked" }]);
  append.mockClear();
  return { ...home, path, sent: append.mock.calls, mend: () => append.mockRestore() };
}

test("a file that keeps failing is reported without being tried, also as it grows, and the rest go on", async () => {
  const { push, append, path, sent, station } = await poisoned();
  append("p/b.jsonl", line("more"));
  const healthy = append("p/a.jsonl", line("more"));
  const { files, failures } = await push();
  expect(failures).toEqual([{ path, cause: expect.stringMatching(/^choked .*rests/) }]);
  expect(files).toEqual({ scanned: 3, new: 0, updated: 1, unchanged: 1 });
  expect(sent.flatMap(([{ appends }]) => appends.map(({ source }) => source.path))).toEqual([healthy]);
  expect(station.outcome.clean).toBe(false);
});

test("each rest is twice as long as the one before", async () => {
  const { push, sent } = await poisoned();
  const attempts = [];
  for (let minute = 0; minute < 7; minute++) {
    vi.setSystemTime(Date.now() + 61_000);
    await push();
    attempts.push(sent.length);
  }
  expect(attempts).toEqual([1, 1, 2, 2, 2, 2, 3]);
});

test.each([
  ["a push insists", () => ({ insist: true })],
  ["it is rewritten", ({ path }) => writeFileSync(path, line("short"))],
  ["the ledger is lost", ({ options }) => rmSync(options.configFolder, { recursive: true })],
])("it is tried at once when %s", async (_, change) => {
  const home = await poisoned();
  home.mend();
  expect(await home.push(change(home))).toMatchObject({ files: { new: 1 }, failures: [] });
  expect(home.station.outcome.clean).toBe(true);
});
