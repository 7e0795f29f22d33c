/** The streams that one viewer may search under some filters. Nothing outside it is matched, counted or ranked. */
import type { SessionFilters } from "@downlink/protocol";
import { sql } from "kysely";
import type { Viewer } from "../access/tokens.ts";
import { visibleSessions } from "../access/visibility.ts";
import type { Db } from "../database/database.ts";

export interface Scope {
  /** By stream id: 1 + the place of its session in `sessions`; 0 or absent outside the scope. */
  sessionOf: Int32Array;
  /** By stream id: which of several copies to show. Current text comes before superseded, then one's own. */
  preference: Uint8Array;
  sessions: { id: number; blocks: number }[];
  blocks: number;
}

/** The least preference of text that is not superseded. */
export const CURRENT = 2;
const FIELDS = 4;

export async function loadScope(db: Db, viewer: Viewer, filters: SessionFilters): Promise<Scope> {
  // One binary value: as rows, thousands of streams would take longer than the search.
  const { packed } = await visibleSessions(db, viewer, filters)
    .innerJoin("streams", "streams.session_id", "sessions.id")
    .where("streams.live", "=", true)
    .select(
      sql<Buffer | null>`string_agg(
        int4send(streams.id) || int4send(sessions.id) || int4send(block_count) ||
        int4send(${sql.lit(CURRENT)} * (superseded = 0)::integer + (owner_id = ${viewer.id})::integer), '')`.as(
        "packed",
      ),
    )
    .executeTakeFirstOrThrow();
  const numbers = new Int32Array(new Uint8Array(packed?.swap32() ?? []).buffer);

  let lastStream = 0;
  for (let at = 0; at < numbers.length; at += FIELDS) lastStream = Math.max(lastStream, numbers[at] ?? 0);
  const scope: Scope = {
    sessionOf: new Int32Array(lastStream + 1),
    preference: new Uint8Array(lastStream + 1),
    sessions: [],
    blocks: 0,
  };
  const places = new Map<number, number>();
  for (let at = 0; at < numbers.length; at += FIELDS) {
    const [stream = 0, id = 0, blocks = 0, preference = 0] = numbers.subarray(at, at + FIELDS);
    const place = places.get(id) ?? scope.sessions.push({ id, blocks: 0 });
    places.set(id, place);
    (scope.sessions[place - 1] as Scope["sessions"][number]).blocks += blocks;
    scope.blocks += blocks;
    scope.sessionOf[stream] = place;
    scope.preference[stream] = preference;
  }
  return scope;
}
