import { parseShallowJson } from "@downlink/protocol/shallow-json";
import type { HttpBindings } from "@hono/node-server";
import { messageOf, Refusal } from "../runtime/errors.ts";

type WithRequest = { env: HttpBindings };

/** Reads from Node's own stream: a web stream in between costs a large push a tenth of its time. */
export async function* bodyParts({ env: { incoming } }: WithRequest, limit: number): AsyncGenerator<Buffer> {
  const tooLarge = () => new Refusal(413, `the request body may have at most ${limit} bytes`);
  if (Number(incoming.headers["content-length"]) > limit) throw tooLarge();
  let length = 0;
  try {
    for await (const part of incoming.iterator({ destroyOnReturn: false })) {
      length += part.length;
      if (length > limit) break;
      yield part;
    }
  } catch {
    throw new Refusal(400, "the request body was cut off");
  }
  if (length > limit) throw tooLarge();
}

export async function readBody(context: WithRequest, limit: number): Promise<Buffer> {
  const parts: Buffer[] = [];
  for await (const part of bodyParts(context, limit)) parts.push(part);
  return Buffer.concat(parts);
}

/** An empty body reads as `{}`. */
export async function readJson(context: WithRequest, limit: number): Promise<unknown> {
  const text = new TextDecoder().decode(await readBody(context, limit));
  try {
    return parseShallowJson(text.trim() || "{}");
  } catch (error) {
    throw new Refusal(
      400,
      error instanceof RangeError ? error.message : `the request body is not JSON: ${messageOf(error)}`,
    );
  }
}
