import type { Scope } from "@downlink/protocol/scopes";
import { Refusal } from "../runtime/errors.ts";
import type { Viewer } from "./tokens.ts";

/** One scope, or a list of which a token needs all. With an empty list any valid token will do. */
export type Needed = Scope | readonly Scope[];

/** What it takes to act as the person, on their tokens or their sessions. A build job's token, with one scope, cannot. */
export const FULL_USE = ["push", "read"] as const;

/** A token's admin scope lies dormant while its person is a member, so a change of role needs no new token. */
export function effectiveScopes(granted: Scope[], personIsAdmin: boolean): Scope[] {
  return granted.filter((scope) => personIsAdmin || scope !== "admin");
}

export function requireScope(viewer: Pick<Viewer, "scopes">, needed: Needed): void {
  const missing = [needed].flat().find((scope) => !viewer.scopes.includes(scope));
  if (missing === "admin") throw new Refusal(403, "Only an admin may do this, with a token that has the admin scope");
  if (missing) throw new Refusal(403, `This needs a token with the ${missing} scope`);
}
