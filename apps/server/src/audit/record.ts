import { sql } from "kysely";
import type { Viewer } from "../access/tokens.ts";
import { storableJson } from "../database/bulk.ts";
import type { Db } from "../database/database.ts";

export interface AuditSubject {
  /** The row in `sessions`. It must still exist, so record a deletion before making it. */
  sessionId?: number;
  /** Admins read these: no secret, and no text, title or path from a private session. */
  details?: Record<string, unknown>;
}

/** Pass the transaction that makes the change, so that both happen or neither. `action` is like "token.revoke". */
export async function recordAudit(
  db: Db,
  viewer: Pick<Viewer, "id" | "name">,
  action: string,
  { sessionId, details = {} }: AuditSubject = {},
): Promise<void> {
  await sql`
    insert into audit_log (actor_id, actor, action, details, session_id, external_id, owner_id, owner)
    select ${viewer.id}, ${viewer.name}, ${action}, ${storableJson(details)}, wanted.id, external_id, owner_id, users.name
    from (values (${sessionId ?? null}::integer)) as wanted (id)
    left join sessions on sessions.id = wanted.id
    left join users on users.id = sessions.owner_id`.execute(db);
}
