/** Lets any number of tasks sleep until something happens. */
export class Signal {
  readonly #sleepers = new Set<() => void>();

  notify(): void {
    for (const wake of [...this.#sleepers]) wake();
  }

  /** Resolves at the next `notify`, or after the timeout. Call it before looking, so that no change is missed. */
  next(timeoutMs: number): Promise<void> {
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        this.#sleepers.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, timeoutMs).unref();
      this.#sleepers.add(wake);
    });
  }
}
