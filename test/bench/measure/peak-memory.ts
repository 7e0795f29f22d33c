/** Linux's own high-water mark. That of getrusage would not do: a child inherits it from its parent. */
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

export const HAS_PEAK_MEMORY = existsSync("/proc/self/status");

/** The most bytes that a process has had resident; 0 once it has ended. */
export async function peakMemory(pid: number | undefined): Promise<number> {
  const status = await readFile(`/proc/${pid}/status`, "utf8").catch(() => "");
  return Number(/^VmHWM:\s*(\d+) kB/m.exec(status)?.[1] ?? 0) * 1024;
}

export async function peakMemoryUntilExit(pid: number | undefined): Promise<number> {
  let peak = 0;
  for (let latest = await peakMemory(pid); latest > 0; latest = await peakMemory(pid)) {
    peak = latest;
    await sleep(10);
  }
  return peak;
}
