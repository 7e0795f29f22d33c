/** Which end of a day, month or year a date without a time stands for. */
export type Edge = "start" | "end";

const MINUTE = 60_000;
const DAY = 1440 * MINUTE;
const UNITS: [RegExp, number][] = [
  [/^(s|secs?|seconds?)$/, 1000],
  [/^(mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|hours?)$/, 60 * MINUTE],
  [/^(d|days?)$/, DAY],
  [/^(w|weeks?)$/, 7 * DAY],
  [/^(mo|months?)$/, 30 * DAY],
  [/^(y|yrs?|years?)$/, 365 * DAY],
];
const DURATION = /^(\d+(?:\.\d+)?) ?([a-z]+)(?: ago)?$/;
const DATE = /^(\d{4})(?:[-/.](\d\d?)(?:[-/.](\d\d?))?)?$/;
// A "+" that was not escaped in a URL arrives as a space.
const DATE_TIME = /^([^t ]+)[t ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(?:z|utc|([+ -])(\d\d):?(\d\d)?)?$/;

/**
 * Reads a date (UTC unless it has an offset) or a duration before `now`. What is ambiguous is not read:
 * 03/04/2026 has two meanings, and so has "3m".
 */
export function parseMoment(input: string, edge: Edge, now: Date): Date | undefined {
  const value = input.trim().toLowerCase();
  const time = namedDay(value, edge, now) ?? duration(value, now) ?? calendarDate(value, edge) ?? dateTime(value);
  const date = new Date(time ?? Number.NaN);
  return date.getUTCFullYear() >= 1 ? date : undefined;
}

function namedDay(value: string, edge: Edge, now: Date): number | undefined {
  const daysAgo = ["today", "yesterday"].indexOf(value);
  if (daysAgo < 0) return undefined;
  return calendarDate(new Date(now.getTime() - daysAgo * DAY).toISOString().slice(0, 10), edge);
}

function duration(value: string, now: Date): number | undefined {
  const length = parseDuration(value);
  return length === undefined ? undefined : now.getTime() - length;
}

/** In milliseconds. */
export function parseDuration(value: string): number | undefined {
  const [, amount, name = ""] = DURATION.exec(value) ?? [];
  const unit = UNITS.find(([pattern]) => pattern.test(name));
  return unit && Number(amount) * unit[1];
}

function calendarDate(value: string, edge: Edge): number | undefined {
  const match = DATE.exec(value);
  if (!match) return undefined;
  const [year, month, day] = [Number(match[1]), Number(match[2] ?? 1) - 1, Number(match[3] ?? 1)];
  const start = new Date(Date.UTC(year, month, day));
  if (start.getUTCFullYear() !== year || start.getUTCMonth() !== month) return undefined;
  if (edge === "start") return start.getTime();
  if (match[3]) return start.getTime() + DAY - 1;
  return (match[2] ? Date.UTC(year, month + 1) : Date.UTC(year + 1, 0)) - 1;
}

function dateTime(value: string): number | undefined {
  const [, date = "", clock, sign, hours = "0", minutes = "0"] = DATE_TIME.exec(value) ?? [];
  const day = calendarDate(date, "start");
  if (day === undefined) return undefined;
  const offset = (Number(hours) * 60 + Number(minutes)) * MINUTE * (sign === "-" ? -1 : 1);
  return day + Date.parse(`1970-01-01T${clock}Z`) - offset;
}
