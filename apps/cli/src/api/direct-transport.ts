import type { IncomingMessage } from "node:http";
import { CONNECT_TIMEOUT_MS, replyOf, type Transport } from "./transport.ts";

/** On node:http, since `fetch` and undici each take longer to load than Node takes to start. */
export const sendDirectly: Transport = async ({ url, method, headers, body, stallMs, streams }) => {
  const { request } = await (url.protocol === "https:" ? import("node:https") : import("node:http"));
  return new Promise((resolve, reject) => {
    const receive = (reply: IncomingMessage) => {
      // A stream is also silent while its reader, such as a pager, takes its time.
      if (streams) outgoing.setTimeout(0);
      replyOf(reply.statusCode ?? 0, reply.headers, reply, streams).then(resolve, reject);
    };
    const outgoing = request(url, { method, headers, timeout: Math.min(stallMs, CONNECT_TIMEOUT_MS) }, receive);
    // Takes over from the option above once the socket has connected.
    outgoing.setTimeout(stallMs, () => {
      reject(Object.assign(new Error("the connection stalled"), { code: "ETIMEDOUT" }));
      outgoing.destroy();
    });
    outgoing.on("error", reject).end(body);
  });
};
