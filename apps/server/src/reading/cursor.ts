/** A cursor names a place in the text by what the archive itself says, so it outlives a rebuild of the index. */
import { Refusal } from "../runtime/errors.ts";

export interface Cursor {
  /** These three name a block of the thread. */
  offset: number;
  key: number;
  time: number;
  /** 0 in the block's own text; else, from 1, the block of the side file that stands in for it. */
  part: number;
  /** How many characters of that have been read. */
  read: number;
}

/** A `read` past the end of any block. */
export const ALL_READ = 1_000_000;

export function writeCursor({ offset, key, time, part, read }: Cursor): string {
  return [offset, key, Math.max(Math.floor(time), 0), part, read].map((number) => number.toString(36)).join(".");
}

export function parseCursor(text: string): Cursor {
  const fields = /^([0-9a-z]{1,10})\.([0-9a-z]{1,11})\.([0-9a-z]{1,11})\.([0-9a-z]{1,5})\.([0-9a-z]{1,4})$/.exec(text);
  if (!fields) throw notACursor(text);
  const field = (index: number) => Number.parseInt(fields[index] ?? "", 36);
  return { offset: field(1), key: field(2), time: field(3), part: field(4), read: field(5) };
}

export function notACursor(text: string): Refusal {
  return new Refusal(400, `"${text}" is not a cursor that this kind of request gave`);
}
