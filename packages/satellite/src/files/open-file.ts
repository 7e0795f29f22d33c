import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { type Content, ShrankError } from "../delivery/parcel.ts";
import { stampOf } from "../stamp.ts";
import { isMissing } from "./missing.ts";

/** The stamp is taken before anything is read, so a write during the reading makes the file stale again. */
export function openFile(path: string): Content | undefined {
  let descriptor: number;
  try {
    descriptor = openSync(path, "r");
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
  const stats = fstatSync(descriptor);
  return {
    inode: `${stats.ino}`,
    size: stats.size,
    modifiedAt: stats.mtimeMs,
    stamp: stampOf(path, stats),
    read: (start, end) => readRange(descriptor, start, end),
    close: () => closeSync(descriptor),
  };
}

function readRange(descriptor: number, start: number, end: number): Buffer {
  const bytes = Buffer.allocUnsafe(end - start);
  for (let filled = 0; filled < bytes.length; ) {
    const count = readSync(descriptor, bytes, filled, bytes.length - filled, start + filled);
    if (count === 0) throw new ShrankError();
    filled += count;
  }
  return bytes;
}
