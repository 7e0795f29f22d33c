import { mkdirSync, mkdtempSync, rmSync, utimesSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { takeTurns } from "./take-turns.ts";

let folder = "";
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "downlink-"));
  return () => rmSync(folder, { recursive: true });
});

const nothing = async () => {};

test("wake-ups during a run do not run beside it, and cause one more run", async () => {
  const others = [];
  let runs = 0;
  await takeTurns(folder, async () => {
    if (++runs === 1) others.push(await takeTurns(folder, nothing), await takeTurns(folder, nothing));
  });
  expect({ runs, others }).toEqual({ runs: 2, others: [false, false] });
});

test("neither a failed run nor a killed one keeps out the next", async () => {
  await expect(takeTurns(folder, () => Promise.reject(new Error("no server")))).rejects.toThrow("no server");
  mkdirSync(join(folder, "push.lock"));
  utimesSync(join(folder, "push.lock"), 1, 1);
  expect(await takeTurns(folder, nothing)).toBe(true);
});
