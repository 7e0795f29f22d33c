import { statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { defaultRoots, type Root } from "@downlink/satellite";
import { AGENTS } from "@downlink/transcript-parser";

export function chooseRoots({ claudeDir }: { claudeDir?: string }): Root[] {
  if (claudeDir === undefined) return defaultRoots({ home: homedir(), env: process.env });
  const folder = claudeFolder(claudeDir);
  return AGENTS.filter(({ name }) => name === "claude-code").map((agent) => ({ agent, folder }));
}

function claudeFolder(given: string): string {
  // A shell leaves the tilde alone in quotes, and after `--claude-dir=`.
  const folder = resolve(given.replace(/^~(?=$|[/\\])/, homedir));
  if (given === "" || !isFolder(folder)) throw new Error(`--claude-dir: there is no folder at "${given && folder}".`);
  if (isFolder(join(folder, "projects"))) return folder;
  if (basename(folder) === "projects") return dirname(folder);
  throw new Error(`--claude-dir: ${folder} has no projects folder. Name Claude Code's own, such as ~/.claude.`);
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
