import { statSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";

/** The absolute path of the folder that an option names. */
export function givenFolder(option: string, given: string): string {
  // A shell leaves the tilde alone in quotes, and after `--option=`.
  const folder = resolve(given.replace(/^~(?=$|[/\\])/, homedir));
  if (given === "" || !isFolder(folder)) throw new Error(`${option}: there is no folder at "${given && folder}".`);
  return folder;
}

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
