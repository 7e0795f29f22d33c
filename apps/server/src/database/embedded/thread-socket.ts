import { Duplex } from "node:stream";
import { transfer } from "comlink";
import { asBuffer, joinForTransfer } from "../../runtime/bytes.ts";
import type { Thread } from "../../runtime/thread.ts";
import type { DatabaseThread } from "./thread.ts";

const STARTUP = 0;
const SYNC = "S".charCodeAt(0);
const QUERY = "Q".charCodeAt(0);
const message = (type: string, ...body: number[]) =>
  Buffer.from([type.charCodeAt(0), 0, 0, 0, 4 + body.length, ...body]);
/** AuthenticationOk and ReadyForQuery: PGlite has no sign-in. */
const WELCOME = Buffer.concat([message("R", 0, 0, 0, 0), message("Z", "I".charCodeAt(0))]);

/** What `pg` takes for a socket, so that one driver serves both databases. `pg` writes one message at a time. */
export class ThreadSocket extends Duplex {
  readonly #thread: Thread<DatabaseThread>;
  #messages: Buffer[] = [];

  constructor(thread: Thread<DatabaseThread>) {
    super();
    this.#thread = thread;
  }

  connect(): void {
    process.nextTick(() => this.emit("connect"));
  }

  setNoDelay(): void {}

  override _read(): void {}

  override _write(bytes: Buffer, _encoding: string, done: () => void): void {
    if (bytes[0] === STARTUP) this.push(WELCOME);
    else this.#messages.push(bytes);
    if (bytes[0] === SYNC || bytes[0] === QUERY) this.#exchange();
    done();
  }

  #exchange(): void {
    const request = joinForTransfer(this.#messages);
    this.#messages = [];
    this.#thread
      .call((api) => api.exchange(transfer(request, [request.buffer])))
      .then(
        (reply) => this.push(asBuffer(reply)),
        (error) => this.destroy(error),
      );
  }
}
