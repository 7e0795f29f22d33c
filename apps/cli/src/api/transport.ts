import type { IncomingHttpHeaders } from "node:http";
import type { Readable } from "node:stream";

export interface Request {
  url: URL;
  method: string;
  headers: Record<string, string>;
  body?: Buffer;
  /** How long the connection may stay silent. A slow transfer that keeps moving has no limit. */
  stallMs: number;
}

export interface Reply {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** Sends one request, once. */
export type Transport = (request: Request) => Promise<Reply>;

export const CONNECT_TIMEOUT_MS = 10_000;

/** Not `buffer` of node:stream/consumers, which goes through a Blob and takes milliseconds to load. */
export async function readAll(stream: Readable): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of stream) chunks.push(chunk);
  return Buffer.concat(chunks);
}
