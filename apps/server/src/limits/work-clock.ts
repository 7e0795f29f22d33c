import { Refusal } from "../runtime/errors.ts";

/**
 * Bounds the time that one search keeps the request thread busy. The clock runs from a check to the end of that turn
 * of the event loop, so waiting for the database, and what other requests do meanwhile, is not counted.
 */
export class WorkClock {
  readonly #maxSeconds: number;
  #spentMs = 0;
  #runningSince: number | undefined;

  constructor(maxSeconds: number) {
    this.#maxSeconds = maxSeconds;
  }

  check(): void {
    const now = performance.now();
    if (this.#spentMs + now - (this.#runningSince ?? this.#start(now)) <= this.#maxSeconds * 1000) return;
    throw new Refusal(
      422,
      `The search passed its limit of ${this.#maxSeconds} s of computing: use fewer words, or longer prefixes before *`,
    );
  }

  #start(now: number): number {
    this.#runningSince = now;
    // From a promise's continuation, this runs once all that are pending have, and before any other event.
    process.nextTick(() => {
      this.#spentMs += performance.now() - now;
      this.#runningSince = undefined;
    });
    return now;
  }
}
