import { spawnSync } from "node:child_process";

export const EVERY_MINUTES = 5;
export const PURPOSE = "Push coding agents' transcripts to Downlink";

export type SchedulerName = "systemd" | "cron" | "launchd" | "schtasks";

export interface Entry {
  scheduler: SchedulerName;
  /** Where its files are, which the environment of a later run may no longer tell. */
  folder: string;
}

export interface Scheduler {
  label: string;
  isAvailable(): boolean;
  /** Where it wants its files. Without one they go beside the CLI. */
  folder?(): string;
  /** Replaces an earlier entry. */
  add(command: string[], folder: string): void;
  /** There may be nothing to remove. */
  remove(folder: string): void;
  isActive(): boolean;
}

/** In the C locale, so that messages can be recognized. */
export function attempt(program: string, args: string[], input?: Buffer) {
  return spawnSync(program, args, { input, env: { ...process.env, LC_ALL: "C" }, timeout: 30_000, windowsHide: true });
}

export function succeeds(program: string, ...args: string[]): boolean {
  return attempt(program, args).status === 0;
}

export function demand(program: string, args: string[], input?: Buffer): Buffer {
  const { status, stdout, stderr, error } = attempt(program, args, input);
  if (status === 0) return stdout;
  const cause = stderr?.toString().trim().replace(/\s+/g, " ") || error?.message || `exit status ${status}`;
  throw new Error(`${program} ${args.join(" ")} failed: ${cause}`);
}

export function xmlText(text: string): string {
  return text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
