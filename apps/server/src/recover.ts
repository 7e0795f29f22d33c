/** The way back in for someone, the admin included, who has lost every token. */
import { existsSync } from "node:fs";
import { join } from "node:path";
import { type DatabaseOptions, openDatabase } from "./database/open.ts";
import { inviteToRecover } from "./people/invitations.ts";

export async function recover(options: DatabaseOptions, name: string): Promise<string> {
  if (!options.databaseUrl && !existsSync(join(options.dataDir, "pglite"))) {
    throw new Error(`there is no archive in ${options.dataDir}: give the server's --data-dir or DATABASE_URL`);
  }
  const database = await openDatabase(options);
  const invited = await inviteToRecover(database.foreground, name).finally(() => database.close());
  return `With the server running, ${invited.name} can sign in once, until ${invited.expires_at}:

  downlink login ${invited.invitation} --server <the server's address>

"downlink tokens" then lists the lost tokens, to be revoked.
`;
}
