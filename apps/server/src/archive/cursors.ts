/** What the server tells a satellite that it holds. */
import type { Cursor, CursorsReply, CursorsRequest, SurveyReply, SurveyRequest } from "@downlink/protocol";
import { sql } from "kysely";
import type { Viewer } from "../access/tokens.ts";
import { anyOf } from "../database/bulk.ts";
import type { Db } from "../database/database.ts";
import { checkIn, ownMachine } from "./machines.ts";

const checkDue = sql<boolean>`(checked_at < now() - interval '1 day')`;
/** Up to this many stamps are looked up; for more, reading all of the machine's is quicker. */
const FEW_STAMPS = 100;

export async function survey(db: Db, viewer: Viewer, { machine, stamps, dryRun }: SurveyRequest): Promise<SurveyReply> {
  if (!dryRun) await checkIn(db, viewer, machine);
  const { held } = await db
    .selectFrom("sources")
    .select(sql<string | null>`string_agg(stamp, ' ')`.as("held"))
    .where("machine_id", "=", ownMachine(db, viewer, machine.id))
    .where(sql<boolean>`not ${checkDue}`)
    .$if(stamps.length <= FEW_STAMPS, (query) => query.where("stamp", "=", anyOf(stamps)))
    .executeTakeFirstOrThrow();
  const archived = new Set(held?.split(" "));
  return { stale: stamps.flatMap((stamp, index) => (archived.has(stamp) ? [] : [index])) };
}

export async function cursors(db: Db, viewer: Viewer, request: CursorsRequest): Promise<CursorsReply> {
  const current = sql`
    select start as offset, length, hash, masks, provisional from frames where source_id = sources.id and superseded = 0`;
  const frames = request.allFrames
    ? current
    : sql`(${current} order by start limit 1) union (${current} order by start desc limit 2)`;
  const found = await db
    .selectFrom("sources")
    .select(["agent", "path", "name", "inode", "revision", "size", checkDue.as("checkDue")])
    .select(
      sql<Cursor["frames"]>`(select coalesce(json_agg(f order by f.offset), '[]') from (${frames}) f)`.as("frames"),
    )
    .where("machine_id", "=", ownMachine(db, viewer, request.machine.id))
    .where((where) =>
      where.or([
        where("path", "=", anyOf(request.files.map(({ path }) => path))),
        where("name", "=", anyOf(request.files.map(({ name }) => name))),
      ]),
    )
    .execute();
  return { cursors: found };
}
