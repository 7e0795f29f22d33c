import { createHash, randomBytes } from "node:crypto";
import type { Scope } from "@downlink/protocol/scopes";
import type { Db } from "../database/database.ts";
import { effectiveScopes } from "./scopes.ts";

/** Who is asking. */
export interface Viewer {
  id: number;
  name: string;
  tokenId: number;
  /** What this token may do now. */
  scopes: Scope[];
  /** The person is an admin, and this token has that scope. */
  isAdmin: boolean;
}

export function newToken(): string {
  return `dlk_${randomBytes(32).toString("base64url")}`;
}

/** Tokens are long and random, so a fast hash is enough. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

export async function findViewer(db: Db, token: string): Promise<Viewer | undefined> {
  const found = await db
    .selectFrom("tokens")
    .innerJoin("users", "users.id", "tokens.user_id")
    .select(["users.id", "users.name", "users.is_admin", "tokens.id as tokenId", "tokens.scopes"])
    .where("tokens.hash", "=", hashToken(token))
    .executeTakeFirst();
  if (!found) return undefined;
  const { id, name, tokenId } = found;
  const scopes = effectiveScopes(found.scopes, found.is_admin);
  return { id, name, tokenId, scopes, isAdmin: scopes.includes("admin") };
}
