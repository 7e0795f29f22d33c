import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { defaultRoots, type Root } from "@downlink/satellite";
import { AGENTS } from "@downlink/transcript-parser";
import { givenFolder, isFolder } from "../given-folder.ts";

export function chooseRoots({ claudeDir }: { claudeDir?: string }): Root[] {
  if (claudeDir === undefined) return defaultRoots({ home: homedir(), env: process.env });
  const folder = claudeFolder(claudeDir);
  return AGENTS.filter(({ name }) => name === "claude-code").map((agent) => ({ agent, folder }));
}

function claudeFolder(given: string): string {
  const folder = givenFolder("--claude-dir", given);
  if (isFolder(join(folder, "projects"))) return folder;
  if (basename(folder) === "projects") return dirname(folder);
  throw new Error(`--claude-dir: ${folder} has no projects folder. Name Claude Code's own, such as ~/.claude.`);
}
