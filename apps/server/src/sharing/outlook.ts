/** What the team sees of a person's own sessions. */
import type { Forecast, ForecastRequest, Sharing } from "@downlink/protocol";
import { settlePlaces } from "@downlink/protocol/places";
import { sql } from "kysely";
import type { Viewer } from "../access/tokens.ts";
import { visibleSessions } from "../access/visibility.ts";
import { ownMachine } from "../archive/machines.ts";
import { anyOf } from "../database/bulk.ts";
import { type Db, snapshot } from "../database/database.ts";
import { loadPolicy } from "./policy.ts";
import { placedSessions } from "./reshare.ts";

export function describeSharing(db: Db, viewer: Viewer): Promise<Sharing> {
  return snapshot(db, async (tx) => {
    const { rules, allowlist, choices } = await loadPolicy(tx, viewer.id);
    const projects = await visibleSessions(tx, viewer, { user: "me" })
      .select([
        sql<string | null>`coalesce(remote, root, project_path)`.as("project"),
        sql<number>`count(*)`.as("sessions"),
        sql<number>`count(*) filter (where shared)`.as("shared"),
      ])
      .groupBy(sql`1`)
      .orderBy(sql`3 desc, 2 desc, 1`)
      .execute();
    return { rules, allowlist, choices: choices.map(({ kind, name, shared }) => ({ kind, name, shared })), projects };
  });
}

/** For a push or its dry run, which knows only the places in the bytes that it sends. */
export function forecast(db: Db, viewer: Viewer, { machine, sessions }: ForecastRequest): Promise<Forecast> {
  return snapshot(db, async (tx) => {
    const policy = await loadPolicy(tx, viewer.id);
    const held = await placedSessions(tx, viewer.id)
      .where("machine_id", "=", ownMachine(tx, viewer, machine))
      .where("external_id", "=", anyOf(sessions.map(({ sessionId }) => sessionId)))
      .execute();
    const earlier = new Map(held.map(({ agent, external_id, places }) => [`${agent}/${external_id}`, places]));
    return {
      shared: sessions.map(({ agent, sessionId, places }) =>
        policy.shares(sessionId, settlePlaces([...(earlier.get(`${agent}/${sessionId}`) ?? []), ...places])),
      ),
      pending: policy.rules.flatMap(({ pattern, accepted }) => (accepted ? [] : pattern)),
    };
  });
}
