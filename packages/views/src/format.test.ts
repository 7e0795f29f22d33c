import { expect, test } from "vitest";
import { alignColumns, counted, formatBytes, formatSeconds } from "./format.ts";

test("figures roll over to the next unit instead of gaining a digit", () => {
  expect([0, 999, 999_600, 9_960_000, 419e6].map(formatBytes)).toEqual(["0 B", "999 B", "1.0 MB", "10 MB", "419 MB"]);
  expect([0.04, 9.96, 89, 600, 9000].map(formatSeconds)).toEqual(["0.0 s", "10 s", "89 s", "10 min", "2.5 h"]);
  expect([0, 1, 1234567].map((count) => counted(count, "file"))).toEqual(["0 files", "1 file", "1,234,567 files"]);
});

test("names align left and figures right", () => {
  expect(alignColumns(["shop 1", "a 200"].map((row) => row.split(" ")))).toEqual(["shop    1", "a     200"]);
});
