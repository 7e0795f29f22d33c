import type { AuditReply, AuditRequest } from "@downlink/protocol";
import { type SqlBool, sql } from "kysely";
import type { Db } from "../database/database.ts";

/** Newest first. With `ownerId`, only what concerns that person's sessions. */
export async function listAudit(db: Db, request: AuditRequest, ownerId?: number): Promise<AuditReply> {
  const { actor, action, session, since, before, limit } = request;
  let query = db
    .selectFrom("audit_log")
    .select(["id", "at", "actor", "action", "external_id as session_id", "owner", "details"]);
  if (ownerId !== undefined) query = query.where("owner_id", "=", ownerId);
  if (actor) query = query.where(sql<SqlBool>`lower(actor) = lower(${actor})`);
  if (action) query = query.where(sql<SqlBool>`starts_with(action, ${action})`);
  if (session) query = query.where(sql<SqlBool>`starts_with(external_id, ${session})`);
  if (since) query = query.where("at", ">=", since);
  if (before) query = query.where("id", "<", before);
  const rows = await query
    .orderBy("id", "desc")
    .limit(limit + 1)
    .execute();
  const entries = rows.slice(0, limit).map((row) => ({ ...row, at: row.at.toISOString() }));
  return { entries, next: rows.length > limit ? (entries.at(-1)?.id ?? null) : null };
}
