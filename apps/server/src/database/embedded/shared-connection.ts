import type pg from "pg";
import type { ClientSource } from "../connection.ts";

/** After this many turns in a row for the foreground, the background gets one: searches cannot starve pushes. */
const MAX_FOREGROUND_STREAK = 32;

/** Lends the one connection to one task at a time, foreground first. */
export class SharedConnection {
  readonly #client: pg.Client & { release(): void };
  readonly #waiting = { foreground: [] as (() => void)[], background: [] as (() => void)[] };
  #lent = false;
  #streak = 0;
  readonly loans = { foreground: 0, background: 0 };

  constructor(client: pg.Client) {
    // Handing on is put off by a tick, so that a request's next statement queues before the next long write starts.
    this.#client = Object.assign(client, { release: () => void setImmediate(() => this.#handOn()) });
  }

  pool(priority: "foreground" | "background"): ClientSource {
    return {
      connect: () =>
        new Promise((resolve) => {
          this.loans[priority]++;
          this.#waiting[priority].push(() => resolve(this.#client));
          if (!this.#lent) this.#handOn();
        }),
      end: async () => {},
      exclusive: true,
    };
  }

  #handOn(): void {
    const { foreground, background } = this.#waiting;
    const yields = background.length > 0 && (foreground.length === 0 || this.#streak >= MAX_FOREGROUND_STREAK);
    this.#streak = yields || background.length === 0 ? 0 : this.#streak + 1;
    const next = (yields ? background : foreground).shift();
    this.#lent = next !== undefined;
    next?.();
  }
}
