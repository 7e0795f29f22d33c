import { OLDEST_PROTOCOL, PROTOCOL, PROTOCOL_HEADER } from "@downlink/protocol/versions";
import type { MiddlewareHandler } from "hono";
import { Refusal } from "../runtime/errors.ts";

/** A client that names no protocol, such as curl, is served. */
export const checkProtocol: MiddlewareHandler = (context, next) => {
  const named = context.req.header(PROTOCOL_HEADER);
  if (named === undefined) return next();
  if (!/^\d+$/.test(named)) throw new Refusal(400, `The header ${PROTOCOL_HEADER} must be a whole number`);
  if (Number(named) < OLDEST_PROTOCOL)
    throw new Refusal(400, "This CLI is too old for the server. Update the CLI: run downlink update");
  if (Number(named) > PROTOCOL)
    throw new Refusal(
      400,
      "The server is too old for this CLI. Update the server, or get its CLI with downlink update",
    );
  return next();
};
