import type { Cursor, Machine, Station } from "@downlink/protocol";
import { MAX_CURSOR_FILES } from "@downlink/protocol/limits";
import type { CursorMatcher } from "./match-cursors.ts";
import type { Parcel } from "./parcel.ts";

/** Cursors that list all their frames are large, so fewer are fetched at once. */
export function filesPerRequest(allFrames: boolean): number {
  return allFrames ? 100 : MAX_CURSOR_FILES;
}

/** For each parcel, what the server holds of it, and whether its session was deleted there. */
export async function fetchCursors(
  { station, machine }: { station: Station; machine: Machine },
  matcher: CursorMatcher,
  parcels: Parcel[],
  allFrames: boolean,
): Promise<{ cursor?: Cursor; deleted: boolean }[]> {
  const files = parcels.map(({ agent, path, name, sessionId, stamp }) => ({ agent, path, name, sessionId, stamp }));
  const reply = await station.cursors({ machine, files, allFrames });
  const cursors = matcher.match(parcels, reply.cursors);
  const deleted = new Set(reply.deleted);
  return parcels.map(({ path }, index) => ({ cursor: cursors[index], deleted: deleted.has(path) }));
}
