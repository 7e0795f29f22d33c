/** A push is a flood while its next large request follows within this time. Only a very fast link keeps that up. */
const PAUSE_MS = 60;
export const FLOOD_BYTES = 2 * 1024 * 1024;

/**
 * Archiving comes before indexing. A push that arrives as fast as the server can take it would only be slowed by the
 * indexer, so that machine's files wait until it lets up. Other machines' do not.
 */
export class Floods {
  readonly #holds = new Map<number, number>();
  readonly #onEnd: () => void;

  constructor(onEnd: () => void) {
    this.#onEnd = onEnd;
  }

  get machines(): number[] {
    return [...this.#holds.keys()];
  }

  /** For the time of one large request. Returns what to call when that is over. */
  hold(machineId: number): () => void {
    this.#holds.set(machineId, (this.#holds.get(machineId) ?? 0) + 1);
    return () => void setTimeout(() => this.#release(machineId), PAUSE_MS).unref();
  }

  #release(machineId: number): void {
    const left = (this.#holds.get(machineId) ?? 1) - 1;
    if (left > 0) return void this.#holds.set(machineId, left);
    this.#holds.delete(machineId);
    this.#onEnd();
  }
}
