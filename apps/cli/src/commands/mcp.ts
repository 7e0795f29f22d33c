import { Command } from "commander";
import { serverOption } from "../connection.ts";
import { machineOption } from "../machine.ts";
import type { RelayFlags } from "../mcp/relay.ts";

const EXAMPLES = `
Examples:
  claude mcp add --scope user downlink -- downlink mcp
  claude mcp add --scope user downlink -e DOWNLINK_TOKEN=... -- downlink mcp --server https://downlink.example.com

Its tools look in the repository that it was started in, unless a call says otherwise.`;

export function mcpCommand(): Command {
  return new Command("mcp")
    .description("Give an agent Downlink's tools, as an MCP server on stdio")
    .addOption(machineOption())
    .addOption(serverOption())
    .addHelpText("after", EXAMPLES)
    .action(async (flags: RelayFlags) => (await import("../mcp/relay.ts")).relay(flags));
}
