import { expect, test } from "vitest";
import { parseMoment } from "./moment.ts";

const now = new Date("2026-03-04T10:00:00Z");

test.each([
  ["12h", "start", "2026-03-03T22:00:00.000Z"],
  ["90d", "start", "2025-12-04T10:00:00.000Z"],
  ["1Y", "start", "2025-03-04T10:00:00.000Z"],
  [" 2 weeks ago ", "start", "2026-02-18T10:00:00.000Z"],
  ["30min", "end", "2026-03-04T09:30:00.000Z"],
  ["Yesterday", "end", "2026-03-03T23:59:59.999Z"],
  ["2026-02-01", "start", "2026-02-01T00:00:00.000Z"],
  ["2026/2/1", "end", "2026-02-01T23:59:59.999Z"],
  ["2024-02", "end", "2024-02-29T23:59:59.999Z"],
  ["2025", "end", "2025-12-31T23:59:59.999Z"],
  ["2026-02-01 08:30", "end", "2026-02-01T08:30:00.000Z"],
  ["2026-02-01T08:30:15.250Z", "start", "2026-02-01T08:30:15.250Z"],
  ["2026-02-01T08:30:00+02:00", "start", "2026-02-01T06:30:00.000Z"],
  ["2026-02-01T08:30:00 02:00", "start", "2026-02-01T06:30:00.000Z"],
  ["2026-02-01T08:30-0530", "start", "2026-02-01T14:00:00.000Z"],
])("reads %j as the %s %s", (input, edge, expected) => {
  expect(parseMoment(input, edge, now)?.toISOString()).toBe(expected);
});

test.each(["", "soon", "3m", "03/04/2026", "2026-02-30", "2026-13", "2026-02-01T25:00", "12", "-1d", "99999y"])(
  "does not guess at %j",
  (input) => expect(parseMoment(input, "start", now)).toBeUndefined(),
);
