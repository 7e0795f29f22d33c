import { EnvHttpProxyAgent } from "undici";
import { CONNECT_TIMEOUT_MS, readAll, type Transport } from "./transport.ts";

// Proxies commonly allow CONNECT to port 443 alone, so plain HTTP is forwarded instead, as curl does.
const dispatcher = new EnvHttpProxyAgent({ proxyTunnel: false, connectTimeout: CONNECT_TIMEOUT_MS });

/** Follows HTTP_PROXY, HTTPS_PROXY and NO_PROXY. */
export const sendThroughProxy: Transport = async ({ url, stallMs, ...request }) => {
  const { statusCode, headers, body } = await dispatcher.request({
    ...request,
    origin: url.origin,
    path: url.pathname + url.search,
    headersTimeout: stallMs,
    bodyTimeout: stallMs,
  });
  return { status: statusCode, headers, body: await readAll(body) };
};
