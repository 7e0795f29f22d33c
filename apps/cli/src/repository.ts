import { Repositories } from "@downlink/satellite/repositories";

/** As the session filters of the same names take it. */
export type Repository = { repo?: string; folder: string };

/** Found as a push finds it, so that both give a repository the same name. */
export async function currentRepository(cwd = process.cwd()): Promise<Repository | undefined> {
  const { remote, root } = await new Repositories().of(cwd);
  return root === undefined ? undefined : { repo: remote, folder: root };
}
