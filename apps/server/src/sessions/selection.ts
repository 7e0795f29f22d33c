import type { AppliedPeriod, SessionSelection } from "@downlink/protocol";
import { type SqlBool, sql } from "kysely";
import type { Viewer } from "../access/tokens.ts";
import { visibleSessions } from "../access/visibility.ts";
import type { Db } from "../database/database.ts";
import { refuseReversed } from "../runtime/period.ts";

/** The visible sessions that a listing or a count is about, ready for a `select`. */
export function selectedSessions(db: Db, viewer: Viewer, selection: SessionSelection) {
  refuseReversed(selection);
  const { since, until, branch, model } = selection;
  let query = visibleSessions(db, viewer, selection);
  if (since) query = query.where("sessions.ended_at", ">=", since);
  if (until) query = query.where("sessions.started_at", "<=", until);
  if (branch) query = query.where("sessions.branch", "=", branch);
  if (model) {
    query = query.where(sql<SqlBool>`sessions.id in (
      select session_id from usage join streams on streams.id = stream_id where live and ${usedModel(model)})`);
  }
  return query;
}

export function usedModel(part: string) {
  return sql<SqlBool>`strpos(lower(usage.model), lower(${part})) > 0`;
}

export function appliedPeriod({ since, until }: SessionSelection): AppliedPeriod {
  return { since: since?.toISOString() ?? null, until: until?.toISOString() ?? null };
}
