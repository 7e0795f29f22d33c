import { Command, Option } from "commander";
import { serverOption } from "../connection.ts";

const SESSION = "a session id, or its first 6 characters or more";
const run = () => import("../reading/run-reading.ts");

export function readingCommands(): Command[] {
  return [showCommand(), contextCommand(), tailCommand(), exportCommand()];
}

function showCommand(): Command {
  const command = threadCommand("show", "Show a session's turns in brief, or one or all of them in full")
    .option("-t, --turn <n>", "that turn in full")
    .addOption(new Option("--full", "every turn in full").conflicts("turn"))
    .action(async (session, flags) => (await run()).runShow(session, flags));
  return finish(command, "print the reply as JSON, all pages in one", [
    "downlink show 3f9c2a1b                      a few lines for each turn",
    "downlink show 3f9c2a1b --turn 4",
    "downlink show 3f9c2a1b --subagent a71e0c2   that subagent's turns",
    "downlink show 3f9c2a1b --full --no-tools    the conversation alone",
  ]);
}

function contextCommand(): Command {
  const command = new Command("context")
    .description("Show a hit's whole message, and those around it")
    .argument("<id>", "the id of a hit or a message")
    .option("-B, --before <n>", "messages before it (default: 3)")
    .option("-A, --after <n>", "messages after it (default: 3)")
    .option("-C, --around <n>", "messages on both sides")
    .option("--full", "cut no message short")
    .action(async (id, flags) => (await run()).runContext(id, flags));
  return finish(command, "print the reply as JSON, all pages in one", [
    "downlink context 2s-1kx0-9f3hq0c1zt",
    "downlink context 2s-1kx0-9f3hq0c1zt -C 0    that message alone",
    "downlink context 2s-1kx0-9f3hq0c1zt -B 10 --no-tools",
  ]);
}

function tailCommand(): Command {
  const command = threadCommand("tail", "Show a session's last messages, and follow it")
    .option("-n, --limit <n>", "how many messages (default: 10)")
    .option("-f, --follow", "go on with messages as they are pushed")
    .option("--after <cursor>", "what has come since the cursor that --json gave")
    .option("--full", "cut no message short")
    .action(async (session, flags) => (await run()).runTail(session, flags));
  return finish(command, "print the reply as JSON; with --follow, a line for each reply", [
    "downlink tail 3f9c2a1b -n 30",
    "downlink tail 3f9c2a1b -f --no-tools",
  ]);
}

function exportCommand(): Command {
  const command = threadCommand("export", "Write a whole session, with its subagents and side files")
    .addOption(new Option("--format <format>", "what to write").choices(["markdown", "jsonl"]).conflicts("json"))
    .action(async (session, flags) => (await run()).runExport(session, flags));
  return finish(command, "the same as --format jsonl", [
    "downlink export 3f9c2a1b > session.md",
    "downlink export 3f9c2a1b --format jsonl | jq -r 'select(.kind == \"user_text\").text'",
  ]);
}

function threadCommand(name: string, description: string): Command {
  return sessionCommand(name, description).option("--subagent <id>", "that subagent instead of the main conversation");
}

export function sessionCommand(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .argument("<session>", SESSION)
    .option("--user <name>", "where several have this session: whose copy")
    .option("--machine <id>", "where several have this session: which machine's copy");
}

function finish(command: Command, json: string, examples: string[]): Command {
  return command
    .option("--no-tools", "leave out tool calls, their results and injected text")
    .option("--no-thinking", "leave out the model's thinking")
    .option("--json", json)
    .addOption(serverOption())
    .addHelpText("after", `\nExamples:\n${examples.map((example) => `  ${example}`).join("\n")}`);
}
