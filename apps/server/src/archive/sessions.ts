import type { Source } from "@downlink/protocol";
import { sql } from "kysely";
import { anyOf, insertRows } from "../database/bulk.ts";
import type { Tx } from "../database/database.ts";
import { projectColumns } from "./project.ts";

type Identified = { id: number; agent: string; external_id: string };

/** Gives the id of each source's session, making those that are new. The machine must be locked. */
export async function ensureSessions(
  tx: Tx,
  keys: { owner_id: number; machine_id: number },
  sources: Source[],
): Promise<(source: Source) => number> {
  const ids = new Map<string, number>();
  const keyOf = (source: Source) => `${source.agent}/${source.sessionId}`;
  const remember = (sessions: Identified[]) => {
    for (const { id, agent, external_id } of sessions) ids.set(`${agent}/${external_id}`, id);
  };
  remember(
    await tx
      .selectFrom("sessions")
      .select(["id", "agent", "external_id"])
      .where("machine_id", "=", keys.machine_id)
      .where("external_id", "=", anyOf(sources.map(({ sessionId }) => sessionId)))
      .execute(),
  );
  const missing = new Map(sources.filter((source) => !ids.has(keyOf(source))).map((source) => [keyOf(source), source]));
  const rows = [...missing.values()].map((source) => ({
    ...keys,
    ...projectColumns(source),
    agent: source.agent,
    external_id: source.sessionId,
    started_at: new Date(source.modifiedAt),
    ended_at: new Date(source.modifiedAt),
  }));
  remember(await insertRows(tx, "sessions", rows, sql<Identified>`returning id, agent, external_id`));
  return (source) => ids.get(keyOf(source)) as number;
}
