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
    read: (offset, target) => fill(target, descriptor, offset),
    close: () => closeSync(descriptor),
  };
}

/** Undefined where the file is gone. */
export async function withFile<T>(path: string, use: (content: Content) => Promise<T>): Promise<T | undefined> {
  const content = openFile(path);
  return content && use(content).finally(content.close);
}

function fill(target: Buffer, descriptor: number, offset: number): Buffer {
  for (let filled = 0; filled < target.length; ) {
    const count = readSync(descriptor, target, filled, target.length - filled, offset + filled);
    if (count === 0) throw new ShrankError();
    filled += count;
  }
  return target;
}
