import { expect, test } from "vitest";
import { Allowance, MAX_TRACKED } from "./allowance.ts";
import { DEFAULT_LIMITS } from "./limits.ts";

test("a minute's uses may come at once, then return evenly, and a refusal costs none", () => {
  const allowance = new Allowance(3);
  const waits = [0, 0, 0, 0, 19_500, 20_000, 20_000, 900_000, 900_000, 900_000, 900_000].map((now) =>
    allowance.take("a", now),
  );
  expect(waits).toEqual([0, 0, 0, 20, 1, 0, 20, 0, 0, 0, 20]);
});

test("the quietest key is forgotten once there are too many", () => {
  const allowance = new Allowance(1);
  for (let key = 0; key <= MAX_TRACKED; key++) allowance.take(key, 0);
  expect([allowance.take(MAX_TRACKED, 0), allowance.take(0, 0)]).toEqual([60, 0]);
});

test.each([
  ["30,000 searches back to back", 30_000, 0.3],
  ["ten minutes of twenty sessions that each push 20 times a second", 240_000, 2.5],
])("the default lets through %s", (_, count, gapMs) => {
  const allowance = new Allowance(DEFAULT_LIMITS.requestsPerMinute);
  expect(Array.from({ length: count }, (_, index) => allowance.take(1, index * gapMs)).some(Boolean)).toBe(false);
});
