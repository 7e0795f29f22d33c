import { createHash } from "node:crypto";
import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import { currentRepository } from "../repository.ts";
import { stdout } from "../terminal/streams.ts";
import { SKILL } from "./text.ts";

export interface SkillFlags {
  project?: boolean;
  force?: boolean;
  json?: boolean;
}

const HEADLINES = { installed: "Installed", updated: "Updated", unchanged: "Up to date:", replaced: "Replaced" };
/** The last line holds a digest of the rest, which tells a skill of any version from one that was edited. */
const SEAL = /^<!-- Written by downlink install-skill: (\w+) -->$/m;

export async function installSkill({ project, force, json }: SkillFlags): Promise<void> {
  const path = skillFile(await claudeFolder(project));
  const outcome = write(path, force);
  if (json) return stdout.print(JSON.stringify({ path, ...outcome }));
  stdout.print(`${HEADLINES[outcome.action]} ${path}`, ...(outcome.backup ? [`The old one is ${outcome.backup}`] : []));
}

async function claudeFolder(project: boolean | undefined): Promise<string> {
  if (project) return resolve((await currentRepository())?.folder ?? ".", ".claude");
  return claudeHome();
}

export function claudeHome(): string {
  return process.env.CLAUDE_CONFIG_DIR || resolve(homedir(), ".claude");
}

export function skillFile(claudeFolder: string): string {
  return resolve(claudeFolder, "skills", "downlink", "SKILL.md");
}

/** Throws now where the skill would be left alone, and gives what writes it. */
export function prepareSkill(path: string): () => void {
  if (existsSync(path) && !isUntouched(path))
    throw new Error(`${path} was edited or is not Downlink's. Use --no-skill, or downlink install-skill --force.`);
  return () => write(path, false);
}

/** One that was edited stays. */
export function removeSkill(path: string): void {
  if (!existsSync(path) || !isUntouched(path)) return;
  rmSync(path);
  if (readdirSync(dirname(path)).length === 0 && !lstatSync(dirname(path)).isSymbolicLink()) rmdirSync(dirname(path));
}

function isUntouched(path: string): boolean {
  const { sealed, actual } = readDigests(path);
  return actual === sealed || actual === digest(SKILL);
}

function readDigests(path: string): { sealed?: string; actual: string } {
  const present = readFileSync(path, "utf8");
  return { sealed: SEAL.exec(present)?.[1], actual: digest(present.replace(SEAL, "")) };
}

function write(path: string, force: boolean | undefined): { action: keyof typeof HEADLINES; backup?: string } {
  const save = () => writeFileSync(path, `${SKILL}\n<!-- Written by downlink install-skill: ${digest(SKILL)} -->\n`);
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true });
    save();
    return { action: "installed" };
  }
  const { sealed, actual } = readDigests(path);
  if (actual === digest(SKILL)) return { action: "unchanged" };
  if (actual === sealed) {
    save();
    return { action: "updated" };
  }
  const cause = sealed ? "was edited" : "is not Downlink's";
  if (!force) throw new Error(`${path} ${cause}, so it is left alone. --force replaces it, and keeps a copy.`);
  const backup = `${path}.${actual}.bak`;
  copyFileSync(path, backup);
  save();
  return { action: "replaced", backup };
}

/** Git and editors change line ends and blank lines, which is no edit. */
function digest(text: string): string {
  return createHash("sha256")
    .update(text.trim().replace(/[\r\n]+/g, "\n"))
    .digest("hex")
    .slice(0, 12);
}
