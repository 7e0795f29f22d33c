import { expect, test } from "vitest";
import { upkeepLine } from "./erasure.ts";

test.each([
  [4000, "75%, "],
  [500, "0%, "],
  [0, ""],
])("progress with 1,000 bytes left of %i", (total, share) => {
  expect(upkeepLine({ files: 2, bytes: 1000 }, total)).toBe(`Updating the index: ${share}2 files (1.0 kB) left`);
});
