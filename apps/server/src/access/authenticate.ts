import type { MiddlewareHandler } from "hono";
import type { Db } from "../database/database.ts";
import type { AppEnv } from "../http/routing.ts";
import { Refusal } from "../runtime/errors.ts";
import { findViewer } from "./tokens.ts";

export function authenticate(db: Db): MiddlewareHandler<AppEnv> {
  return async (context, next) => {
    const token = tokenIn(context.req.header("authorization"));
    const viewer = token && (await findViewer(db, token));
    if (!viewer) {
      context.header("WWW-Authenticate", 'Bearer realm="downlink"');
      throw new Refusal(401, token ? "The token is not valid" : "A token is needed: send Authorization: Bearer TOKEN");
    }
    context.set("viewer", viewer);
    await next();
  };
}

/** With Basic the token is the password, or the user name where there is no password: `http://TOKEN@host`. */
function tokenIn(header = ""): string | undefined {
  const [scheme = "", value = ""] = header.trim().split(/\s+/);
  if (scheme.toLowerCase() === "bearer") return value;
  if (scheme.toLowerCase() !== "basic") return undefined;
  const [user, password] = Buffer.from(value, "base64").toString().split(":");
  return password || user;
}
