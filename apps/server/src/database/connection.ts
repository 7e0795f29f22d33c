/** What stands between Kysely and `pg`: prepared statements, and results in binary. */
import type { PostgresPool, PostgresPoolClient } from "kysely";
import type pg from "pg";
import { to as copyTo } from "pg-copy-streams";
import { joinForTransfer } from "../runtime/bytes.ts";

/** For each connection. Reads come in few shapes, and planning a join takes longer than running it. */
const MAX_PREPARED = 300;
const BEGIN_SNAPSHOT = "start transaction isolation level repeatable read read only";

export interface ClientSource {
  connect(): Promise<pg.ClientBase & { release(): void }>;
  end(): Promise<void>;
  /** Nothing else runs while a client is lent, so its reads see one moment without a transaction. */
  exclusive?: boolean;
}

const preparedOn = new WeakMap<pg.ClientBase, Map<string, string>>();

/** Writes are not `prepared`: their best plan changes as a first push fills the tables. */
export function connections(source: ClientSource, { prepared }: { prepared: boolean }): PostgresPool {
  return {
    end: () => source.end(),
    async connect() {
      const client = await source.connect();
      let skipsTransaction = false;
      const query = (text: string, values: unknown[]) => {
        if ((source.exclusive && text === BEGIN_SNAPSHOT) || (skipsTransaction && /^(commit|rollback)$/.test(text))) {
          skipsTransaction = !skipsTransaction;
          return Promise.resolve({ rows: [] });
        }
        if (text.startsWith("copy ")) return copyOut(client, text);
        return client.query({ text, values, name: prepared && values.length > 0 ? nameOf(client, text) : undefined });
      };
      return { query, release: () => client.release() } as PostgresPoolClient;
    },
  };
}

function nameOf(client: pg.ClientBase, text: string): string | undefined {
  const names = preparedOn.get(client) ?? new Map<string, string>();
  preparedOn.set(client, names);
  if (!names.has(text) && names.size < MAX_PREPARED) names.set(text, `s${names.size}`);
  return names.get(text);
}

async function copyOut(client: pg.ClientBase, text: string): Promise<{ rows: Buffer[] }> {
  const parts: Buffer[] = [];
  for await (const part of client.query(copyTo(text))) parts.push(part);
  return { rows: [joinForTransfer(parts)] };
}
