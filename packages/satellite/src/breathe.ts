import { setImmediate } from "node:timers/promises";

const SLICE_MS = 8;
let lastBreath = 0;

/**
 * Files are read with blocking calls, which cost a fraction of the asynchronous ones. Long loops await this, so that a
 * server that pushes its own machine's files keeps answering.
 */
export async function breathe(): Promise<void> {
  if (performance.now() - lastBreath < SLICE_MS) return;
  await setImmediate();
  lastBreath = performance.now();
}
