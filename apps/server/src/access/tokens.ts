import { createHash, randomBytes } from "node:crypto";
import type { Db } from "../database/database.ts";

/** Who is asking. */
export interface Viewer {
  id: number;
  name: string;
  isAdmin: boolean;
}

export function newToken(): string {
  return `dlk_${randomBytes(32).toString("base64url")}`;
}

/** Tokens are long and random, so a fast hash is enough. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

export function findViewer(db: Db, token: string): Promise<Viewer | undefined> {
  return db
    .selectFrom("tokens")
    .innerJoin("users", "users.id", "tokens.user_id")
    .select(["users.id", "users.name", "users.is_admin as isAdmin"])
    .where("tokens.hash", "=", hashToken(token))
    .executeTakeFirst();
}
