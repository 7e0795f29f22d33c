import { appendFileSync, renameSync, statSync } from "node:fs";

const MAX_LOG_BYTES = 256 * 1024;

/** A full log replaces the one before it, so there are never more than two. */
export function appendToLog(path: string, text: string): void {
  if ((statSync(path, { throwIfNoEntry: false })?.size ?? 0) >= MAX_LOG_BYTES) renameSync(path, `${path}.1`);
  appendFileSync(path, `${new Date().toISOString()} ${text.trimEnd()}\n`, { mode: 0o600 });
}
