import { Command } from "commander";
import type { SkillFlags } from "../skill/install.ts";

const EXAMPLES = `
Examples:
  downlink install-skill             for you, in CLAUDE_CONFIG_DIR or ~/.claude
  downlink install-skill --project   for everyone who clones this repository

Run it again to update the skill. One that you edited is left alone.`;

export function installSkillCommand(): Command {
  return new Command("install-skill")
    .description("Teach Claude Code to search the archive, then read on")
    .option("--project", "write it to .claude/skills at the top of this repository")
    .option("--force", "replace a skill that was edited or is not Downlink's, and keep a copy of it")
    .option("--json", "print the path and what was done")
    .addHelpText("after", EXAMPLES)
    .action(async (flags: SkillFlags) => (await import("../skill/install.ts")).installSkill(flags));
}
