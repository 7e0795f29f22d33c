/** The network between the pushers and the server. It records acknowledgements, and spoils some requests. */
import { EventEmitter, once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { hashFrame } from "@downlink/protocol/frame-codec";
import { Random } from "../generator/random.ts";
import type { Ledger } from "./ledger.ts";

const BREAKS = ["cut request", "cut reply", "stalled request"] as const;
export const NETWORK_FAULTS = [...BREAKS, "repeated request", "late repeat"] as const;
export type NetworkFault = (typeof NETWORK_FAULTS)[number];

const FRAMES = "/api/push/frames";
const MAX_DELAY_MS = 700;

export class Relay extends EventEmitter<{ request: []; fault: [NetworkFault] }> {
  /** While it is set, requests pass unharmed. */
  calm = false;
  nextRequest = once(this, "request");
  readonly #listener = createServer((incoming, response) => this.#track(this.#handle(incoming, response), response));
  readonly #target: { url: string };
  readonly #ledger: Ledger;
  readonly #random: Random;
  readonly #underWay = new Set<Promise<unknown>>();
  readonly #broken = new Set<string>();
  #open: Promise<unknown> = Promise.resolve();

  constructor(target: { url: string }, ledger: Ledger, seed: string) {
    super();
    this.#target = target;
    this.#ledger = ledger;
    this.#random = new Random(seed);
  }

  async listen(): Promise<void> {
    await once(this.#listener.listen(0, "127.0.0.1"), "listening");
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#listener.address() as AddressInfo).port}`;
  }

  /** New requests wait for the server to be back, which spares the run a pusher's ever longer pauses. */
  async during(outage: Promise<unknown>): Promise<void> {
    this.#open = outage;
    await outage;
  }

  async drain(): Promise<void> {
    while (this.#underWay.size > 0) await Promise.all(this.#underWay);
  }

  close(): void {
    this.#listener.close().closeAllConnections();
  }

  #track(work: Promise<void>, response: ServerResponse): void {
    // Whatever breaks on one side, the other sees a broken connection.
    const tracked = work.catch(() => response.destroy()).finally(() => this.#underWay.delete(tracked));
    this.#underWay.add(tracked);
  }

  async #handle(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const random = this.#random;
    const body = await buffer(incoming);
    const mayFail = (odds: number) => !this.calm && random.chance(incoming.url === FRAMES ? odds : odds / 8);
    // A pusher waits twice as long after each failure, so a request breaks only once.
    const key = hashFrame(body);
    const broken = body.length > 0 && !this.#broken.has(key) && mayFail(0.8) ? random.pick(BREAKS) : undefined;
    const [repeats, repeatsLate] = [0.4, 0.4].map((odds) => incoming.url === FRAMES && mayFail(odds));
    const [delay, cut] = [random.int(0, MAX_DELAY_MS), random.int(0, body.length - 1)];
    const forward = async (fault?: NetworkFault) => {
      const reply = await this.#forward(incoming, body, fault === "cut request" ? cut : undefined);
      if (fault) this.emit("fault", fault);
      return reply;
    };
    if (broken) this.#broken.add(key);
    this.emit("request");
    this.nextRequest = once(this, "request");

    if (broken === "stalled request") {
      // The pusher gives up, and its next attempt races the first.
      await sleep(delay / 4);
      response.destroy();
      await sleep(delay);
    }
    const repeat = repeats && forward("repeated request").catch(() => {});
    const [reply] = await Promise.all([forward(broken), repeat]);
    if (broken) response.destroy();
    else response.writeHead(reply.status, { "content-type": "application/json" }).end(reply.body);
    if (repeatsLate) await sleep(delay).then(() => forward("late repeat"));
  }

  /** With `cut`, the connection breaks after so many bytes of the body. */
  async #forward({ url, method, headers }: IncomingMessage, body: Buffer, cut?: number) {
    await this.#open;
    const acknowledge = url === FRAMES ? this.#ledger.sent(body) : undefined;
    const outgoing = request(`${this.#target.url}${url}`, { method, headers, agent: false });
    const reply = await new Promise<IncomingMessage | undefined>((resolve, reject) => {
      outgoing.on("error", reject).on("response", resolve);
      if (cut === undefined) outgoing.end(body);
      else outgoing.write(body.subarray(0, cut), (error) => (error ? reject(error) : resolve(undefined)));
    });
    const answer = { status: reply?.statusCode ?? 0, body: reply && (await buffer(reply)) };
    outgoing.destroy();
    if (answer.status === 200) acknowledge?.(JSON.parse(String(answer.body)));
    return answer;
  }
}
