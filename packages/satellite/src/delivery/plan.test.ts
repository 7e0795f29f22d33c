import { describe, expect, test } from "vitest";
import { plan } from "./plan.ts";

const frameAt = (offset, provisional = false) => ({ offset, length: 10, hash: "", masks: [], provisional });
const cursorWith = (frames, rest = {}) => ({ inode: "1", size: 50, checkDue: false, frames, ...rest });
const ENDS = [0, 30, 40].map((offset) => frameAt(offset));
const ALL = [0, 10, 20, 30, 40].map((offset) => frameAt(offset));
const GROWN = { inode: "1", size: 70 };

test("a plain append is settled by the ends alone", () => {
  expect(plan(cursorWith(ENDS), GROWN)).toEqual({ offset: 50, checked: false });
});

describe.each([
  ["a new inode", {}, { inode: "2", size: 70 }, undefined, 50],
  ["a change without growth", {}, { inode: "1", size: 50 }, undefined, 50],
  ["a check that is due", { checkDue: true }, GROWN, undefined, 50],
  ["a frame that differs", {}, GROWN, frameAt(30), 30],
  ["a truncation", {}, { inode: "1", size: 35 }, frameAt(30), 30],
])("%s", (_, cursor, file, different, offset) => {
  test("needs every frame", () => {
    expect(plan(cursorWith(ENDS, cursor), file, different)).toBe("needs-all-frames");
  });

  test(`resumes at ${offset} once it has them`, () => {
    expect(plan(cursorWith(ALL, cursor), file, different)).toEqual({ offset, checked: true });
  });
});

test("a provisional frame is replaced only when the file has grown", () => {
  const cursor = cursorWith(ALL.with(-1, frameAt(40, true)));
  expect(plan(cursor, GROWN).offset).toBe(40);
  expect(plan(cursor, { inode: "1", size: 50 }).offset).toBe(50);
});

test("an empty source resumes at its start", () => {
  expect(plan(cursorWith([], { size: 0 }), GROWN)).toEqual({ offset: 0, checked: true });
});
