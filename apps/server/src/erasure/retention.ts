/** Deletes sessions that have been idle for longer than the team keeps them. Off until an admin sets a period. */
import type { Retention } from "@downlink/protocol";
import { MAX_DELETED_AT_ONCE } from "@downlink/protocol/limits";
import { idleSince } from "../access/management.ts";
import type { Viewer } from "../access/tokens.ts";
import { recordAudit } from "../audit/record.ts";
import { anyOf } from "../database/bulk.ts";
import type { Db } from "../database/database.ts";
import { Signal } from "../runtime/signal.ts";
import type { Services } from "../services.ts";
import { erase, lockSessions } from "./erase.ts";

const HOUR_MS = 3_600_000;

export function readRetention(db: Db): Promise<Retention> {
  return db.selectFrom("retention").select("days").executeTakeFirstOrThrow();
}

export async function setRetention({ database, retention }: Services, viewer: Viewer, { days }: Retention) {
  await database.background.transaction().execute(async (tx) => {
    await tx.updateTable("retention").set({ days }).execute();
    await recordAudit(tx, viewer, "retention.set", { details: { days } });
  });
  retention.wake();
  return { days };
}

/** Looks at a start, every hour, and when the period changes. */
export class RetentionSweeper {
  readonly #services: Pick<Services, "database" | "indexer" | "log">;
  readonly #woken = new Signal();
  #running: Promise<void> | undefined;
  #stopping = false;

  constructor(services: Pick<Services, "database" | "indexer" | "log">) {
    this.#services = services;
  }

  start(): void {
    this.#running = this.#run();
  }

  wake(): void {
    this.#woken.notify();
  }

  async stop(): Promise<void> {
    this.#stopping = true;
    this.wake();
    await this.#running;
  }

  async #run(): Promise<void> {
    const { database, indexer, log } = this.#services;
    while (!this.#stopping) {
      const woken = this.#woken.next(HOUR_MS);
      const sessions = await eraseExpired(database.background).catch((err) => log.error({ err }, "retention failed"));
      if (sessions) {
        log.info({ sessions }, "deleted sessions past the retention period");
        indexer.tidy();
      } else await woken;
    }
  }
}

/** One batch. Returns how many sessions went. */
async function eraseExpired(db: Db): Promise<number> {
  const { days } = await readRetention(db);
  if (days === null) return 0;
  const expired = (db: Db) => db.selectFrom("sessions").where(idleSince(new Date(Date.now() - days * 24 * HOUR_MS)));
  const batch = await expired(db).select("id").limit(MAX_DELETED_AT_ONCE).execute();
  if (batch.length === 0) return 0;
  return db.transaction().execute(async (tx) => {
    const sessions = await lockSessions(tx, expired(tx).where("id", "=", anyOf(batch.map(({ id }) => id))));
    await erase(tx, sessions, { deletedBy: null });
    return sessions.length;
  });
}
