import type { LoginReply, LoginRequest } from "@downlink/protocol";
import { newToken } from "@downlink/protocol/credentials";
import { sql } from "kysely";
import { FULL_USE, requireScope } from "../access/scopes.ts";
import { findViewer, hashToken } from "../access/tokens.ts";
import { recordAudit } from "../audit/record.ts";
import type { Db, Tx } from "../database/database.ts";
import { consent } from "../sharing/choices.ts";
import { identityOf, storeToken } from "./tokens.ts";

/** Undefined where the invitation is not valid, unless an earlier try already made it into this very token. */
export async function login(db: Db, invitation: string, request: LoginRequest): Promise<LoginReply | undefined> {
  const { token = newToken() } = request;
  await db.transaction().execute((tx) => redeem(tx, hashToken(invitation), token, request));
  const viewer = await findViewer(db, token);
  return viewer && { token, identity: await identityOf(db, viewer) };
}

async function redeem(tx: Tx, hash: string, token: string, { label, accept }: LoginRequest): Promise<void> {
  // The person is locked first, as when an admin invites them again: only one of the two can win.
  const person = await tx
    .selectFrom("users")
    .select(["id", "name"])
    .where("id", "=", tx.selectFrom("invitations").select("user_id").where("hash", "=", hash))
    .forNoKeyUpdate()
    .executeTakeFirst();
  if (!person) return;
  const invitation = await tx
    .deleteFrom("invitations")
    .where("hash", "=", hash)
    .where("expires_at", ">", sql<Date>`now()`)
    .returning("scopes")
    .executeTakeFirst();
  if (!invitation) return;
  await tx
    .updateTable("users")
    .set({ joined_at: sql`coalesce(joined_at, now())` })
    .where("id", "=", person.id)
    .execute();
  const id = await storeToken(tx, token, { user_id: person.id, label, scopes: invitation.scopes });
  await recordAudit(tx, person, "token.login", { details: { token: id, label } });
  if (!accept) return;
  requireScope(invitation, FULL_USE);
  await consent(tx, person, { patterns: accept, accepted: true });
}
