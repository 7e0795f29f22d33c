import { setTimeout as sleep } from "node:timers/promises";
import type { Person } from "../../support/index.ts";

const GAP_MS = 6;
const PATIENCE_MS = 10_000;

/**
 * One search after another for all the words that are awaited. Searches go before writes, so a loop for each word would
 * starve the lines that it waits for. The gaps and the searches themselves only add to a measured time.
 */
export class Lookout {
  readonly #person: Person;
  readonly #awaited = new Set<string>();
  #round: Promise<void> | undefined;

  constructor(person: Person) {
    this.#person = person;
  }

  async until(word: string): Promise<void> {
    const deadline = performance.now() + PATIENCE_MS;
    this.#awaited.add(word);
    while (this.#awaited.has(word)) {
      if (performance.now() > deadline) throw new Error(`"${word}" was written, but is not found`);
      this.#round ??= this.#look();
      await this.#round;
    }
  }

  async #look(): Promise<void> {
    await sleep(GAP_MS);
    const hits = await this.#person.search([...this.#awaited].join(" OR "));
    for (const word of this.#awaited)
      if (hits.some(({ snippet }) => snippet.includes(word))) this.#awaited.delete(word);
    this.#round = undefined;
  }
}
