import { availableParallelism } from "node:os";
import type { Remote } from "comlink";
import { Thread } from "../runtime/thread.ts";
import type { IndexerThread } from "./thread.ts";

/** Two even on two cores: they yield to pushes and searches, and a long batch must not hold up a live append. */
export const THREADS = Math.min(Math.max(availableParallelism() - 1, 2), 4);

/** The indexer's threads. The last one used is the next, so one long file keeps only one of them busy and warm. */
export class Threads {
  readonly #idle: Thread<IndexerThread>[] = [];
  readonly #waiting: ((thread: Thread<IndexerThread>) => void)[] = [];

  start(): void {
    this.#idle.push(...Array.from({ length: THREADS }, newThread));
  }

  async call<Result>(use: (api: Remote<IndexerThread>) => Promise<Result>): Promise<Result> {
    let thread = this.#idle.pop() ?? (await new Promise<Thread<IndexerThread>>((take) => this.#waiting.push(take)));
    try {
      return await thread.call(use);
    } catch (error) {
      // It has died, or is left with half a batch.
      await thread.stop();
      thread = newThread();
      throw error;
    } finally {
      const next = this.#waiting.shift();
      if (next) next(thread);
      else this.#idle.push(thread);
    }
  }

  /** No call may be under way. */
  async stop(): Promise<void> {
    await Promise.all(this.#idle.map((thread) => thread.stop()));
  }
}

function newThread(): Thread<IndexerThread> {
  return new Thread("indexer-thread.js", { resourceLimits: { maxOldGenerationSizeMb: 1024 } });
}
