import { styled } from "@downlink/views/lines";
import { Command } from "commander";
import { version } from "../../../package.json";
import { routeArguments } from "./arguments.ts";
import { adminCommand } from "./commands/admin.ts";
import { blameCommand } from "./commands/blame.ts";
import { installSkillCommand } from "./commands/install-skill.ts";
import { issueCommand } from "./commands/issue.ts";
import { loginCommands } from "./commands/login.ts";
import { mcpCommand } from "./commands/mcp.ts";
import { auditCommand, inviteMachineCommand, tokensCommand } from "./commands/people.ts";
import { pushCommand } from "./commands/push.ts";
import { pushRuleCommands } from "./commands/push-rules.ts";
import { readingCommands } from "./commands/reading.ts";
import { machinesCommand, statsCommand } from "./commands/reports.ts";
import { searchCommand, searchCommand } from "./commands/search.ts";
import { sessionsCommand } from "./commands/sessions.ts";
import { sharingCommands } from "./commands/sharing.ts";


import { offerPlainHttp } from "./connection.ts";
import { stderr } from "./terminal/streams.ts";

const program = new Command("downlink")
  .description("Archive and search the transcripts of coding agents")
  .usage("<command> [options], or just the words to search for")
  .version(version)
  .showHelpAfterError("Add --help for usage.")
  .configureOutput({ outputError: (text) => stderr.print(...text.trimEnd().split("\n")) });

const commands = [
  searchCommand(),
  blameCommand(),
  issueCommand(),
  sessionsCommand(),
  ...readingCommands(),
  statsCommand(),
  machinesCommand(),
  pushCommand(),
  ...loginCommands(),
  inviteMachineCommand(),
  tokensCommand(),
  auditCommand(),
  ...pushRuleCommands(),
  ...sharingCommands(),
  adminCommand(),
  mcpCommand(),
  installSkillCommand(),
];
for (const command of commands) program.addCommand(inheriting(command, program));

function inheriting(command: Command, parent: Command): Command {
  offerPlainHttp(command.copyInheritedSettings(parent));
  for (const child of command.commands) inheriting(child, command);
  return command;
}

// The reader of a pipe, such as `head`, may leave early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

async function run(args: string[]): Promise<void> {
  // Agents search all the time, and declaring the other commands would add a third of Node's own start.
  const commands = args[0] === "search" ? [searchCommand()] : (await import("./commands/all.ts")).allCommands();
  for (const command of commands) program.addCommand(inheriting(command, program));
  await program.parseAsync(routeArguments(program, args), { from: "user" });
}

run(process.argv.slice(2)).catch((error: Error) => {
  stderr.print([styled("red", "error: "), error.message]);
  process.exitCode = 1;
});
