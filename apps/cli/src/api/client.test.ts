import { once } from "node:events";
import { createServer } from "node:http";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { ApiClient } from "./client.ts";

vi.mock("node:timers/promises", () => ({ setTimeout: async () => {} }));
afterEach(() => vi.unstubAllEnvs());

const answer = (status, body, headers) => (response) => response.writeHead(status, headers).end(body);
const OK = answer(200, '{"ok":true}');

/** A server that gives each request the next answer, and the last one from then on. */
async function serve(...answers) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, ...request.headers, body: (await request.toArray()).join("") });
    answers[Math.min(requests.length, answers.length) - 1](response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  const url = `http://127.0.0.1:${server.address().port}`;
  const delays = [];
  const options = { onRetry: (_, delay) => delays.push(delay) };
  const client = (more) => new ApiClient({ url, token: "sesame" }, { ...options, ...more });
  return { url, requests, delays, client, close };
}

test("a query is escaped, and the token goes in a header", async () => {
  const { client, requests } = await serve(OK);
  expect(await client().get("/api/x", { q: "a&b=c #", limit: 0, absent: undefined })).toEqual({ ok: true });
  expect(requests).toMatchObject([{ url: "/api/x?q=a%26b%3Dc+%23&limit=0", authorization: "Bearer sesame" }]);
});

test("cut connections and 5xx are tried again with the same body, ever more slowly", async () => {
  const halfway = (response) => response.writeHead(200, { "content-length": 9 }).write("{", () => response.destroy());
  const { client, requests, delays } = await serve(
    answer(500),
    (response) => response.destroy(),
    halfway,
    answer(503),
    OK,
  );
  expect(await client().post("/api/x", [1])).toEqual({ ok: true });
  expect(requests.map(({ body }) => body)).toEqual(Array(5).fill("[1]"));
  expect(delays).toEqual(delays.toSorted((a, b) => a - b));
});

test("Retry-After is honoured, as seconds or as a date", async () => {
  const date = new Date(Date.now() + 100_000).toUTCString();
  const { client, delays } = await serve(...["7", date].map((after) => answer(429, "", { "retry-after": after })), OK);
  await client().get("/");
  expect(delays[0]).toBe(7000);
  expect(delays[1]).toBeGreaterThan(60_000);
});

test.each([
  [answer(400, '{"error":"limit is too high"}'), "answered 400: limit is too high.", 1],
  [answer(401, '{"error":"unknown token"}'), "unknown token. Check the token", 1],
  [answer(429, '{"error":"slow down"}', { "retry-after": "86400" }), "slow down", 1],
  [answer(500, '{"error":"disk full"}'), "disk full", 4],
  [answer(200, "<html>"), "not from a Downlink server", 1],
  [answer(404, '{"error":"no route"}', { "downlink-version": "0.0.1" }), "update the server", 1],
  [answer(400, '{"error":"no such parameter"}', { "downlink-version": "99.0.0" }), "update the CLI", 1],
  [answer(308, "", { location: "/moved" }), "redirects to /moved", 1],
])("refusal %# names its cause", async (refusal, message, attempts) => {
  const { client, requests } = await serve(refusal);
  await expect(client().get("/")).rejects.toThrow(message);
  expect(requests).toHaveLength(attempts);
});

test("a silent server is given up", async () => {
  const { client } = await serve(() => {});
  await expect(client({ stallMs: 50 }).get("/")).rejects.toThrow("stalled");
});

test("an absent server gets two retries, and one that has answered gets time to restart", async () => {
  const { client, delays, close } = await serve(OK);
  const acquainted = client();
  await acquainted.get("/");
  close();
  await expect(acquainted.get("/")).rejects.toThrow("Start downlink-server");
  expect(delays.splice(0)).toHaveLength(6);
  await expect(client().get("/")).rejects.toThrow("Start downlink-server");
  expect(delays).toHaveLength(2);
});

test("loopback is never reached through a proxy", async () => {
  const [proxy, server] = await Promise.all([serve(OK), serve(OK)]);
  vi.stubEnv("http_proxy", proxy.url);
  await server.client().get("/");
  expect([proxy.requests.length, server.requests.length]).toEqual([0, 1]);
});
