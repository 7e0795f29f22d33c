/** What commands share that make one request and print its reply. */
import type { Line } from "@downlink/views/lines";
import { Command } from "commander";
import { ApiClient } from "./api/client.ts";
import { resolveConnection, serverOption } from "./connection.ts";
import { stdout } from "./terminal/streams.ts";

export interface ReportFlags {
  json?: boolean;
  server?: string;
}

export function reportCommand(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .option("--json", "print the server's reply")
    .addOption(serverOption());
}

export async function report<Reply>(
  flags: ReportFlags,
  ask: (client: ApiClient) => Promise<Reply>,
  view: (reply: Reply) => Line[],
): Promise<void> {
  const reply = await ask(new ApiClient(resolveConnection(flags.server)));
  stdout.print(...(flags.json ? [JSON.stringify(reply)] : view(reply)));
}
