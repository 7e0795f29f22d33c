import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { pipeline } from "node:stream";

export interface Relay {
  url: string;
  /** From clients to the server so far, headers included. */
  sentBytes: number;
  close(): void;
}

/** Passes connections on to a server, and counts what goes by. */
export async function startRelay(serverUrl: string): Promise<Relay> {
  const { hostname, port } = new URL(serverUrl);
  const listener = createServer({ noDelay: true }, (client) => {
    client.on("data", (part) => {
      relay.sentBytes += part.length;
    });
    // A broken connection is for the client to report.
    pipeline(client, connect({ host: hostname, port: Number(port), noDelay: true }), client, () => {});
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(listener.address() as AddressInfo).port}`;
  const relay = { url, sentBytes: 0, close: () => void listener.close() };
  return relay;
}
