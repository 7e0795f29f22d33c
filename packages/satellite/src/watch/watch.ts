import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { pushRulesFile } from "../exclusion/push-rules.ts";
import { Repositories } from "../files/repositories.ts";
import { placeOf } from "../files/roots.ts";
import { type Place, scan } from "../files/scan.ts";
import { type PushOptions, pushScan } from "../push.ts";
import type { PushReport } from "../report.ts";
import { FolderWatchers } from "./folder-watchers.ts";

/** How often the clock and the roots are looked at. */
const TICK_MS = 1000;
const UNWATCHED_SCAN_MS = 15_000;
const MAX_BACKOFF_MS = 60_000;

export interface WatchOptions extends Omit<PushOptions, "dryRun"> {
  signal: AbortSignal;
  /** Between full scans, which find whatever the watchers missed. Five minutes by default. */
  scanIntervalMs?: number;
  onReport?(report: PushReport): void;
  /** A push failed and will be tried again, or a folder cannot be watched and is scanned more often instead. */
  onError?(error: Error): void;
}

/** Pushes everything, then each file as it changes. Resolves once the signal has aborted and no request is under way. */
export async function watch(options: WatchOptions): Promise<void> {
  const watcher = new Watcher(options);
  const { signal } = options;
  for (let backoff = TICK_MS; !signal.aborted; ) {
    try {
      await watcher.step();
      backoff = TICK_MS;
    } catch (error) {
      if (signal.aborted) break;
      options.onError?.(error as Error);
      await pause(backoff, signal);
      backoff = Math.min(backoff * 2, MAX_BACKOFF_MS);
    }
  }
  watcher.close();
}

class Watcher {
  readonly #options: WatchOptions;
  readonly #changed = new Map<string, Place>();
  readonly #folders = new FolderWatchers((place) => {
    this.#changed.set(place.path, place);
    this.#wake();
  });
  #repositories = new Repositories();
  #wake = () => {};
  /** By the wall clock, which unlike a timer runs on while the machine sleeps. Zero after a failure. */
  #scannedAt = 0;
  #rootsSeen = "";

  constructor(options: WatchOptions) {
    this.#options = options;
    options.signal.addEventListener("abort", () => this.#wake(), { once: true });
  }

  /** Does what is due, or waits a moment for something to be. */
  async step(): Promise<void> {
    try {
      if (this.#scanIsDue()) await this.#pushAll();
      else if (this.#changed.size > 0) await this.#pushChanged();
      else await this.#idle();
    } catch (error) {
      this.#scannedAt = 0;
      throw error;
    }
  }

  close(): void {
    this.#folders.close();
  }

  #scanIsDue(): boolean {
    const { scanIntervalMs = 300_000 } = this.#options;
    const interval = this.#folders.error ? Math.min(scanIntervalMs, UNWATCHED_SCAN_MS) : scanIntervalMs;
    return Math.abs(Date.now() - this.#scannedAt) >= interval || fingerprint(this.#options) !== this.#rootsSeen;
  }

  async #pushAll(): Promise<void> {
    const { roots, onReport, onError } = this.#options;
    const known = this.#folders.error;
    this.#changed.clear();
    this.#rootsSeen = fingerprint(this.#options);
    this.#repositories = new Repositories();
    const found = await this.#folders.renew(() => scan(roots.map(placeOf), this.#folders.add));
    if (this.#folders.error && !known) onError?.(this.#folders.error);
    const report = await pushScan(found, this.#repositories, this.#options);
    this.#scannedAt = Date.now();
    onReport?.(report);
  }

  async #pushChanged(): Promise<void> {
    const places = [...this.#changed.values()];
    this.#changed.clear();
    const found = await scan(places, this.#folders.add);
    if (found.files.length + found.failures.length === 0) return;
    const whole = () => scan(this.#options.roots.map(placeOf));
    const report = await pushScan(found, this.#repositories, this.#options, whole);
    this.#options.onReport?.(report);
  }

  #idle(): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, TICK_MS);
      this.#wake = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }
}

/** Changes when a root or the rules file appears, goes or is replaced, none of which a watcher reports. */
function fingerprint({ roots, configFolder }: WatchOptions): string {
  const identities = [...roots.map(({ folder }) => folder), pushRulesFile(configFolder)].map((path) => {
    try {
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats && `${stats.ino}@${stats.birthtimeMs}`;
    } catch {
      return "unreadable";
    }
  });
  return identities.join();
}

function pause(ms: number, signal: AbortSignal): Promise<void> {
  return sleep(ms, undefined, { signal }).catch(() => {});
}
