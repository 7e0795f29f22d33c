import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve } from "node:path";
import type { FilterFlags } from "../filters.ts";
import { currentRepository, type Repository } from "../repository.ts";

/** A typed path as blame asks for it. The file, and folders above it, may have been deleted. */
export async function locate(typed: string, flags: FilterFlags): Promise<{ path: string; repository?: Repository }> {
  // The path is then one within that repository, whatever lies here.
  if (flags.project || flags.repo || flags.folder) return { path: typed };
  if (statSync(typed, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${typed} is a folder. Name a file.`);

  const { folder, below } = nearestFolder(resolve(typed));
  const repository = await currentRepository(folder);
  if (!repository) return { path: existsSync(typed) && !flags.all && !isAbsolute(typed) ? resolve(typed) : typed };
  return { path: relative(repository.folder, join(folder, below)), repository: flags.all ? undefined : repository };
}

function nearestFolder(path: string): { folder: string; below: string } {
  let [folder, below] = [dirname(path), basename(path)];
  for (; !existsSync(folder) && folder !== dirname(folder); folder = dirname(folder)) {
    below = join(basename(folder), below);
  }
  return { folder: existsSync(folder) ? realpathSync(folder) : folder, below };
}
