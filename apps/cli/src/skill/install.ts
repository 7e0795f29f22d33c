import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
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
  const path = resolve(await claudeFolder(project), "skills", "downlink", "SKILL.md");
  const outcome = write(path, force);
  if (json) return stdout.print(JSON.stringify({ path, ...outcome }));
  stdout.print(`${HEADLINES[outcome.action]} ${path}`, ...(outcome.backup ? [`The old one is ${outcome.backup}`] : []));
}

async function claudeFolder(project: boolean | undefined): Promise<string> {
  if (project) return resolve((await currentRepository())?.folder ?? ".", ".claude");
  return process.env.CLAUDE_CONFIG_DIR || resolve(homedir(), ".claude");
}

function write(path: string, force: boolean | undefined): { action: keyof typeof HEADLINES; backup?: string } {
  const save = () => writeFileSync(path, `${SKILL}\n<!-- Written by downlink install-skill: ${digest(SKILL)} -->\n`);
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true });
    save();
    return { action: "installed" };
  }
  const present = readFileSync(path, "utf8");
  const [sealed, actual] = [SEAL.exec(present)?.[1], digest(present.replace(SEAL, ""))];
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
