import type { CreateToken, Identity, NewToken, TokenItem } from "@downlink/protocol";
import { newToken } from "@downlink/protocol/credentials";
import { SCOPES, type Scope } from "@downlink/protocol/scopes";
import { effectiveScopes, FULL_USE, requireScope } from "../access/scopes.ts";
import { hashToken, type Viewer } from "../access/tokens.ts";
import { recordAudit } from "../audit/record.ts";
import type { Db, Tx } from "../database/database.ts";
import { Refusal } from "../runtime/errors.ts";

function describedTokens(db: Db) {
  return db
    .selectFrom("tokens")
    .innerJoin("users", "users.id", "tokens.user_id")
    .selectAll("tokens")
    .select(["users.name", "users.is_admin"])
    .orderBy("users.name")
    .orderBy("tokens.id");
}

type Described = Awaited<ReturnType<ReturnType<typeof describedTokens>["executeTakeFirstOrThrow"]>>;

function itemOf(row: Described, viewer: Viewer): TokenItem {
  return {
    id: row.id,
    user: row.name,
    label: row.label,
    scopes: effectiveScopes(row.scopes, row.is_admin),
    created_at: row.created_at.toISOString(),
    last_used_at: row.last_used_at?.toISOString() ?? null,
    current: row.id === viewer.tokenId,
  };
}

export async function listTokens(db: Db, viewer: Viewer, whose: "own" | "all"): Promise<TokenItem[]> {
  const rows = await describedTokens(db)
    .$if(whose === "own", (query) => query.where("user_id", "=", viewer.id))
    .execute();
  return rows.map((row) => itemOf(row, viewer));
}

export async function identityOf(db: Db, viewer: Viewer): Promise<Identity> {
  const rows = await describedTokens(db).where("user_id", "=", viewer.id).execute();
  const current = rows.find(({ id }) => id === viewer.tokenId) ?? refuseRevoked();
  const role = current.is_admin ? "admin" : "member";
  return { name: viewer.name, role, token: itemOf(current, viewer), other_tokens: rows.length - 1 };
}

/** Never more than the asking token has. Its row stays locked, so nothing is granted once it has been revoked. */
export async function scopesToGrant(tx: Tx, viewer: Viewer, wanted?: Scope[]): Promise<Scope[]> {
  requireScope(viewer, wanted ?? []);
  const own = await tx
    .selectFrom("tokens")
    .select("scopes")
    .where("id", "=", viewer.tokenId)
    .forKeyShare()
    .executeTakeFirst();
  const granted = own ? (wanted ?? own.scopes) : refuseRevoked();
  return SCOPES.filter((scope) => granted.includes(scope));
}

export async function storeToken(tx: Tx, token: string, row: Pick<Described, "user_id" | "label" | "scopes">) {
  const stored = await tx
    .insertInto("tokens")
    .values({ ...row, hash: hashToken(token) })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .executeTakeFirst();
  if (!stored) throw new Refusal(409, "That token is in use: make a new one");
  return stored.id;
}

export function createToken(db: Db, viewer: Viewer, { label, scopes: wanted }: CreateToken): Promise<NewToken> {
  return db.transaction().execute(async (tx) => {
    const token = newToken();
    const scopes = await scopesToGrant(tx, viewer, wanted);
    const id = await storeToken(tx, token, { user_id: viewer.id, label, scopes });
    await recordAudit(tx, viewer, "token.create", { details: { token: id, label, by_token: viewer.tokenId } });
    const row = await describedTokens(tx).where("tokens.id", "=", id).executeTakeFirstOrThrow();
    return { ...itemOf(row, viewer), token };
  });
}

/** Any token may revoke itself, a person their own, and an admin anyone's. */
export function revokeToken(db: Db, viewer: Viewer, id: number, force = false): Promise<TokenItem> {
  return db.transaction().execute(async (tx) => {
    const row = await describedTokens(tx).where("tokens.id", "=", id).executeTakeFirst();
    if (!row || (row.user_id !== viewer.id && !viewer.isAdmin)) throw new Refusal(404, `Token not found: ${id}`);
    if (id !== viewer.tokenId && !viewer.isAdmin) requireScope(viewer, FULL_USE);
    if (row.from_operator) {
      throw new Refusal(
        409,
        "The next start would bring the server's own admin token back. To replace it, " +
          "change DOWNLINK_ADMIN_TOKEN or remove the admin-token file, and restart the server",
      );
    }
    if (id === viewer.tokenId && !force && (await identityOf(tx, viewer)).other_tokens === 0) {
      throw new Refusal(
        409,
        "This is your last token, and without it only the server's operator can let you back in. " +
          'Add another machine first with "downlink invite", or insist with --force',
      );
    }
    await tx.deleteFrom("tokens").where("id", "=", id).execute();
    await recordAudit(tx, viewer, "token.revoke", { details: { token: id, label: row.label, name: row.name } });
    return itemOf(row, viewer);
  });
}

function refuseRevoked(): never {
  throw new Refusal(401, "The token has been revoked");
}
