import type { TestServer } from "./server.ts";

/** Makes every insert and update of a table fail. Returns the cure. */
export async function refuseWrites(server: TestServer, table: string): Promise<() => Promise<unknown>> {
  await server.sql(`alter table ${table} add constraint refused check (false) not valid`);
  return () => server.sql(`alter table ${table} drop constraint refused`);
}
