/** Vitest's global set-up. Making a cluster takes seconds, so test servers start from copies of an empty one. */
import { PGlite } from "@electric-sql/pglite";
import { removeFolder, scratchFolder } from "./programs.ts";

export async function setup(): Promise<() => void> {
  const folder = scratchFolder();
  if (!process.env.TEST_DATABASE_URL) await (await PGlite.create(folder)).close();
  process.env.TEST_PGLITE_TEMPLATE = folder;
  return () => removeFolder(folder);
}
