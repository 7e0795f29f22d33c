import pg from "pg";
import type { Logger } from "pino";
import { messageOf } from "../runtime/errors.ts";
import { type Database, handles, SESSION_SETTINGS, types } from "./database.ts";

const OLDEST_VERSION = 15;

export async function openPostgres(url: string, statementSeconds: number, log: Logger): Promise<Database> {
  if (!/^postgres(ql)?:\/\//.test(url)) throw new Error("DATABASE_URL must start with postgres:// or postgresql://");
  // Two pools, so that no number of pushes leaves a search without a connection.
  const foreground = createPool(url, log, [`statement_timeout=${Math.ceil(statementSeconds * 1000)}`]);
  const background = createPool(url, log);
  const close = async () => void (await Promise.all([foreground.end(), background.end()]));
  try {
    await checkServer(foreground);
  } catch (error) {
    await close();
    throw new Error(`cannot use the database in DATABASE_URL: ${messageOf(error)}`);
  }
  return { kind: "postgres", ...handles(foreground, background), close };
}

function createPool(connectionString: string, log: Logger, own: string[] = []): pg.Pool {
  const pool = new pg.Pool({
    connectionString,
    types,
    max: 8,
    min: 2,
    keepAlive: true,
    // A server that vanishes in mid-commit must not hold the index's lock against the others.
    idle_in_transaction_session_timeout: 120_000,
    application_name: "downlink",
    connectionTimeoutMillis: 30_000,
    onConnect: async (client) => {
      // A connection that breaks while it is lent out fails its next statement; unheard, it would end the process.
      client.on("error", () => {});
      // An acknowledgement must follow the flush, whatever the cluster's default.
      const { rows } = await client.query("show synchronous_commit");
      const durable = rows[0].synchronous_commit === "off" ? ["synchronous_commit=on"] : [];
      const settings = [...SESSION_SETTINGS, ...own, ...durable].map((setting) => `set ${setting.replace("=", "='")}'`);
      await client.query(settings.join(";"));
    },
  });
  return pool.on("error", (error) => log.warn({ cause: error.message }, "lost a database connection"));
}

async function checkServer(pool: pg.Pool): Promise<void> {
  const { rows } = await pool.query(
    "select current_setting('server_version_num')::int / 10000 as version, current_setting('server_encoding') as encoding",
  );
  const { version, encoding } = rows[0];
  if (version < OLDEST_VERSION)
    throw new Error(`it is PostgreSQL ${version}, and ${OLDEST_VERSION} or later is needed`);
  if (encoding !== "UTF8") throw new Error(`its encoding is ${encoding}, and UTF8 is needed`);
}
