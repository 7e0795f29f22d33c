import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";
import type { Logger } from "pino";
import { messageOf } from "../../runtime/errors.ts";
import { Thread } from "../../runtime/thread.ts";
import { type Database, type Db, queryBuilder, SESSION_SETTINGS, types } from "../database.ts";
import { lockFolder } from "./lock.ts";
import { SharedConnection } from "./shared-connection.ts";
import type { DatabaseThread } from "./thread.ts";
import { ThreadSocket } from "./thread-socket.ts";
import { checkpointIfDue, vacuumIfDue } from "./upkeep.ts";

const UPKEEP_INTERVAL_MS = 2000;

/** `onBroken` is called if the database dies while open. Nothing acknowledged is lost; a new start recovers. */
export async function openEmbedded(dataDir: string, log: Logger, onBroken: (error: Error) => void): Promise<Database> {
  const unlock = lockFolder(dataDir);
  const thread = new Thread<DatabaseThread>("database-thread.js");
  try {
    await thread.call((api) => api.open(join(dataDir, "pglite"), SESSION_SETTINGS));
  } catch (error) {
    await thread.stop();
    unlock();
    throw new Error(`cannot open the database in ${dataDir}: ${messageOf(error)}`);
  }
  const client = new pg.Client({ stream: () => new ThreadSocket(thread), types, user: "postgres", ssl: false });
  await client.on("error", onBroken).connect();

  const connection = new SharedConnection(client);
  const background = queryBuilder(connection.pool("background"));
  const closing = new AbortController();
  const upkeep = keepUp(background, connection, closing.signal, log);
  return {
    kind: "embedded",
    foreground: queryBuilder(connection.pool("foreground")),
    background,
    async close() {
      closing.abort();
      await upkeep;
      await connection.pool("background").connect();
      await thread.call((api) => api.close());
      await thread.stop();
      unlock();
    },
  };
}

async function keepUp(db: Db, connection: SharedConnection, signal: AbortSignal, log: Logger): Promise<void> {
  let loansAtLastUpkeep = 0;
  while (await sleep(UPKEEP_INTERVAL_MS, true, { signal }).catch(() => false)) {
    if (connection.backgroundLoans === loansAtLastUpkeep) continue;
    try {
      await checkpointIfDue(db);
      await vacuumIfDue(db);
    } catch (error) {
      log.error({ err: error }, "database upkeep failed");
    }
    loansAtLastUpkeep = connection.backgroundLoans;
  }
}
