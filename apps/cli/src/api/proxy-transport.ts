import { EnvHttpProxyAgent } from "undici";
import { CONNECT_TIMEOUT_MS, replyOf, type Transport } from "./transport.ts";

const dispatcher = new EnvHttpProxyAgent({
  httpProxy: proxyFrom("http_proxy"),
  httpsProxy: proxyFrom("https_proxy"),
  // Proxies commonly allow CONNECT to port 443 alone, so plain HTTP is forwarded instead, as curl does.
  proxyTunnel: false,
  connectTimeout: CONNECT_TIMEOUT_MS,
});

/** Follows HTTP_PROXY, HTTPS_PROXY and NO_PROXY. */
export const sendThroughProxy: Transport = async ({ url, stallMs, streams, ...request }) => {
  const { statusCode, headers, body } = await dispatcher
    .request({
      ...request,
      origin: url.origin,
      path: url.pathname + url.search,
      headersTimeout: stallMs,
      bodyTimeout: stallMs,
    })
    .catch(({ message, code }) => {
      throw Object.assign(new Error(`${message || code} (a proxy is configured)`), { code });
    });
  return replyOf(statusCode, headers, body, streams);
};

/** The scheme may be left out, as for curl. The value is never quoted, since it may hold a password. */
function proxyFrom(variable: string): string | undefined {
  const value = process.env[variable] || process.env[variable.toUpperCase()];
  if (!value) return undefined;
  const url = value.includes("://") ? value : `http://${value}`;
  if (!URL.canParse(url)) throw new Error(`${variable.toUpperCase()} must look like http://proxy.example.com:3128.`);
  return url;
}
