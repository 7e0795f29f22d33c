import { editSection, isObject } from "./settings-file.ts";

const TASK = ["background", "mcp"];

const isOurs = (entry: unknown) =>
  isObject(entry) && Array.isArray(entry.args) && entry.args.slice(1).join() === TASK.join();

/** Without a CLI, removes it. */
export function prepareMcpEntry(path: string, cli?: string[]): () => void {
  return editSection(path, "mcpServers", (servers) => {
    if (servers.downlink !== undefined && !isOurs(servers.downlink)) {
      if (!cli) return;
      throw new Error(
        `${path} has another MCP server named downlink, so it is left alone. ` +
          'Use --no-mcp, or run "claude mcp remove --scope user downlink" first.',
      );
    }
    if (cli) servers.downlink = { type: "stdio", command: cli[0], args: [...cli.slice(1), ...TASK] };
    else delete servers.downlink;
  });
}
