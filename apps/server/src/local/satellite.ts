import { homedir, hostname } from "node:os";
import type { Station } from "@downlink/protocol";
import { LOCAL_MACHINE } from "@downlink/protocol/limits";
import { configFolder } from "@downlink/protocol/local-server";
import { defaultRoots, type PushOptions, type PushReport, push, watch } from "@downlink/satellite";
import type { Logger } from "pino";

/** Keeps the server's own machine archived, as `localhost`, by the same code that any other machine runs. */
export class LocalSatellite {
  readonly ownerId: number;
  readonly #stopping = new AbortController();
  readonly #options: PushOptions;
  readonly #watching: Promise<void>;

  constructor(station: Station, ownerId: number, log: Logger) {
    this.ownerId = ownerId;
    const roots = defaultRoots({ home: homedir(), env: process.env });
    const options = {
      station,
      roots,
      configFolder: configFolder(),
      machine: { id: LOCAL_MACHINE, hostname: hostname() },
      signal: this.#stopping.signal,
    };
    this.#options = options;
    let first = true;
    this.#watching = watch({
      ...options,
      onReport({ sessions, bytes, secrets, failures }) {
        log[first ? "info" : "debug"]({ sessions, bytes, secrets }, "archived this machine's transcripts");
        first = false;
        for (const failure of failures) log.warn(failure, "a local file was not archived");
      },
      onError: (error) => log.warn({ cause: error.message }, "following this machine's transcripts failed"),
    });
  }

  pushNow(): Promise<PushReport> {
    return push({ ...this.#options, insist: true });
  }

  stop(): Promise<void> {
    this.#stopping.abort();
    return this.#watching;
  }
}
