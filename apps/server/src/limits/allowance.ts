import { LRUCache } from "lru-cache";

const MINUTE_MS = 60_000;
export const MAX_TRACKED = 10_000;

/** So many uses a minute for each key: all at once, or evenly. The keys that were quiet longest are forgotten. */
export class Allowance {
  readonly perMinute: number;
  /** For each key, when all that it has used will have come back. */
  readonly #restoredAt = new LRUCache<string | number, number>({ max: MAX_TRACKED });

  constructor(perMinute: number) {
    this.perMinute = perMinute;
  }

  /** Takes one use and gives 0, or takes none and gives the seconds to wait. */
  take(key: string | number, now = performance.now()): number {
    const owed = Math.max((this.#restoredAt.get(key) ?? now) - now, 0) + MINUTE_MS / this.perMinute;
    const early = Math.floor(owed - MINUTE_MS);
    if (early > 0) return Math.ceil(early / 1000);
    this.#restoredAt.set(key, now + owed);
    return 0;
  }
}
