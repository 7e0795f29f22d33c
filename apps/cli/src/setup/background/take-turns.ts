import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { lock } from "proper-lockfile";

/** The holder renews its lock, so only that of a killed run grows this old. */
const STALE_MS = 30_000;

/**
 * Runs the work, or leaves a note for the process that is running it, which then runs it once more. The note is written
 * before the lock is tried and looked for after it is released, so none is missed. Says whether the work ran here.
 */
export async function takeTurns(folder: string, work: () => Promise<void>): Promise<boolean> {
  const note = join(folder, "wanted");
  let hasRun = false;
  writeFileSync(note, "");
  do {
    const release = await tryLock(join(folder, "push"));
    if (!release) break;
    try {
      rmSync(note, { force: true });
      hasRun = true;
      await work();
    } finally {
      await release();
    }
  } while (existsSync(note));
  return hasRun;
}

/** A machine that sleeps may lose its lock. That only costs work: the server takes two pushes at once. */
async function tryLock(path: string): Promise<(() => Promise<void>) | undefined> {
  let isLost = false;
  const onCompromised = () => {
    isLost = true;
  };
  try {
    const release = await lock(path, { realpath: false, stale: STALE_MS, onCompromised });
    return async () => (isLost ? undefined : release());
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ELOCKED") return undefined;
    throw error;
  }
}
