import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

/** For a program that cannot be told to take port 0. */
export async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}
