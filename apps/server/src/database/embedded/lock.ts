import { closeSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
// Pinned: version 1.6.0 crashes Node 20 as it loads.
import { tryLock } from "fs-native-extensions";

/**
 * Two PGlites in one folder would corrupt it, and PGlite takes no lock itself. This is the kernel's lock: a paused
 * holder keeps it, and a killed one frees it at once. Returns the release.
 */
export function lockFolder(folder: string): () => void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const descriptor = openSync(join(folder, "lock"), "a");
  if (tryLock(descriptor)) return () => closeSync(descriptor);
  closeSync(descriptor);
  throw new Error(`${folder} is in use by another downlink-server. Stop that one, or choose another --data-dir`);
}
