import { styled } from "@downlink/views/lines";
import { Command } from "commander";
import { version } from "../../../package.json";
import { pushCommand } from "./commands/push.ts";
import { readingCommands } from "./commands/reading.ts";
import { stderr } from "./terminal/streams.ts";

const program = new Command("downlink")
  .description("Archive and search the transcripts of coding agents")
  .version(version)
  .showHelpAfterError("Add --help for usage.")
  .configureOutput({ outputError: (text) => stderr.print(...text.trimEnd().split("\n")) });

for (const command of [pushCommand(), ...readingCommands()]) program.addCommand(command.copyInheritedSettings(program));

// The reader of a pipe, such as `head`, may leave early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

program.parseAsync().catch((error: Error) => {
  stderr.print([styled("red", "error: "), error.message]);
  process.exitCode = 1;
});
