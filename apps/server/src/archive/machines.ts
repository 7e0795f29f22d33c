import type { Machine } from "@downlink/protocol";
import { sql } from "kysely";
import type { Viewer } from "../access/tokens.ts";
import type { Db } from "../database/database.ts";

/** Machines are keyed by owner, so no machine id reaches anyone else's files. */
export function ownMachine(db: Db, viewer: Viewer, id: string) {
  return db.selectFrom("machines").select("machines.id").where("owner_id", "=", viewer.id).where("name", "=", id);
}

/** Notes that the machine was heard from. In a transaction this also locks it, and with it all its sources. */
export async function checkIn(db: Db, viewer: Viewer, { id, hostname }: Machine): Promise<number> {
  // An upsert alone would use up an identity value on every push.
  const known = await db
    .updateTable("machines")
    .set({ hostname, last_sync_at: sql`now()` })
    .where("owner_id", "=", viewer.id)
    .where("name", "=", id)
    .returning("id")
    .executeTakeFirst();
  if (known) return known.id;
  const created = await db
    .insertInto("machines")
    .values({ owner_id: viewer.id, name: id, hostname })
    .onConflict((conflict) => conflict.columns(["owner_id", "name"]).doUpdateSet({ hostname }))
    .returning("id")
    .executeTakeFirstOrThrow();
  return created.id;
}
