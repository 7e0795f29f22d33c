import { expect, test } from "vitest";
import { clientAddress, urlForOthers } from "./addresses.ts";

const PROXIED = { "x-forwarded-proto": "https", "x-forwarded-host": "team.example", "x-forwarded-for": "192.0.2.1" };
const request = (headers) => ({ headers, socket: { localPort: 2529, remoteAddress: "127.0.0.1" } });

test.each([
  [true, "https://team.example", "192.0.2.1"],
  [false, "http://127.0.0.1:2529", "127.0.0.1"],
])("with trustProxy %s, forwarded headers give %s and %s", (trustProxy, url, address) => {
  const [network, asked] = [{ host: "127.0.0.1", trustProxy }, request({ host: "127.0.0.1:2529", ...PROXIED })];
  expect([urlForOthers(network, asked), clientAddress(network, asked)]).toEqual([url, address]);
});

test.each([
  ["box.example:80", "http://box.example:80"],
  ["$(id).example", "http://192.0.2.9:2529"],
  ["localhost:2529", "http://192.0.2.9:2529"],
])("a request for %s invites others to %s", (host, url) => {
  expect(urlForOthers({ host: "192.0.2.9" }, request({ host }))).toBe(url);
});
