import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Makes the least that git accepts as a clone of github.com/`owner`/`project`, and returns its folder. */
export function makeRepository(home: string, project: string, owner = "acme"): string {
  const folder = join(home, "code", project);
  const git = join(folder, ".git");
  for (const name of ["objects", "refs"]) mkdirSync(join(git, name), { recursive: true });
  writeFileSync(join(git, "HEAD"), "ref: refs/heads/main\n");
  writeFileSync(
    join(git, "config"),
    `[core]\n\trepositoryformatversion = 0\n[remote "origin"]\n\turl = https://github.com/${owner}/${project}.git\n`,
  );
  return folder;
}
