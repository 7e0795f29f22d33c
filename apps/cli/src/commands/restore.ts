import type { Command } from "commander";
import { serverOption } from "../connection.ts";
import { sessionCommand } from "./reading.ts";

const EXAMPLES = `
Examples:
  downlink restore 3f9c2a1b                      to go on with it in this folder
  downlink restore 3f9c2a1b --folder ~/code/shop

It never overwrites a file. Masked secrets stay masked.`;

export function restoreCommand(): Command {
  return sessionCommand("restore", "Write a session's files where its agent can resume it")
    .option("--folder <path>", "where you will start the agent, such as your clone (default: this folder)")
    .option("--json", "print the paths, the number of masks and the resume command as JSON")
    .addOption(serverOption())
    .addHelpText("after", EXAMPLES)
    .action(async (session, flags) => (await import("../restore/run-restore.ts")).runRestore(session, flags));
}
