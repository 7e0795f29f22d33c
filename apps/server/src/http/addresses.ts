/** Where the server is, as seen from its own machine and from others, and where a client is. */
import type { IncomingMessage } from "node:http";
import { isIP, isIPv6 } from "node:net";
import { hostname } from "node:os";
import { isLoopback } from "@downlink/protocol/loopback";
import type { Tls } from "./tls.ts";

export interface Network {
  host: string;
  tls?: Tls;
  publicUrl?: string;
  trustProxy?: boolean;
}

const EVERYWHERE = ["0.0.0.0", "::"];
/** Holds nothing that a shell would read, since it goes into printed commands. */
const PLAIN_URL = /^https?:\/\/[\w.:[\]-]+(\/[\w./~-]*)?$/;

export function isPlainUrl(text: string): boolean {
  return PLAIN_URL.test(text) && URL.canParse(text);
}

function urlOf({ tls }: Network, host: string, port?: number): string {
  return `${tls ? "https" : "http"}://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

/** With TLS it must be a name that the certificate has. */
export function localUrl(network: Network, port?: number): string {
  const { tls, publicUrl } = network;
  const host = EVERYWHERE.includes(network.host) ? "127.0.0.1" : network.host;
  if (!tls || tls.covers(host)) return urlOf(network, host, port);
  return publicUrl ?? urlOf(network, tls.name ?? hostname(), port);
}

export function outsideUrl(network: Network, port?: number): string {
  if (network.publicUrl) return network.publicUrl;
  if (!EVERYWHERE.includes(network.host)) return localUrl(network, port);
  return urlOf(network, network.tls?.name ?? hostname(), port);
}

/** An address by which one other machine has reached the server is likely to serve the next. */
export function urlForOthers(network: Network, request: IncomingMessage): string {
  const scheme = forwarded(network, request, "proto") ?? (network.tls ? "https" : "http");
  const used = `${scheme}://${forwarded(network, request, "host") ?? request.headers.host}`;
  const serves = !network.publicUrl && isPlainUrl(used) && !isLoopback(new URL(used));
  return serves ? used : outsideUrl(network, request.socket.localPort);
}

export function clientAddress(network: Network, request: IncomingMessage): string {
  const told = forwarded(network, request, "for");
  return told && isIP(told) ? told : (request.socket.remoteAddress ?? "");
}

/** The last value is the proxy's own. Any before it came from the client. */
function forwarded({ trustProxy }: Network, { headers }: IncomingMessage, name: string): string | undefined {
  return trustProxy ? headers[`x-forwarded-${name}`]?.toString().split(",").at(-1)?.trim() : undefined;
}
