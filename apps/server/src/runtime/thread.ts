import { parentPort, Worker, type WorkerOptions } from "node:worker_threads";
import { expose, type Remote, wrap } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";

/** A worker thread whose calls fail, rather than hang, when it dies. */
export class Thread<Api> {
  readonly #worker: Worker;
  readonly #api: Remote<Api>;
  readonly #waiting = new Set<(error: Error) => void>();
  #death: Error | undefined;

  /** `script` is one of the entry points that the build puts beside the server's own. */
  constructor(script: string, options?: WorkerOptions) {
    this.#worker = new Worker(new URL(script, import.meta.url), options);
    this.#api = wrap<Api>(nodeEndpoint(this.#worker));
    this.#worker.on("error", (error) => this.#die(error));
    this.#worker.on("exit", () => this.#die(new Error(`${script} has ended`)));
  }

  get alive(): boolean {
    return !this.#death;
  }

  call<Result>(use: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    if (this.#death) return Promise.reject(this.#death);
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      use(this.#api)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  async stop(): Promise<void> {
    await this.#worker.terminate();
  }

  #die(cause: Error): void {
    this.#death ??= cause;
    for (const reject of this.#waiting) reject(this.#death);
  }
}

export function serveThread(api: object): void {
  if (!parentPort) throw new Error("this script runs only as a thread of downlink-server");
  expose(api, nodeEndpoint(parentPort));
}
