/**
 * An agent that asks Downlink leaves the question and the answer in its own transcript. Those *echoes* hold every word
 * of the query, so they would outrank what they quote.
 */
import type { Block } from "@downlink/transcript-parser";

const REMEMBERED = 32;
const OUR_TOOL = /(?:^|[_.-])downlink(?:[_.-]|$)/i;
/** The CLI where a command starts, by itself or through a runner; or the HTTP API. */
const OUR_COMMAND =
  /(?:^|[;&|(])[ \t]*(?:\w+=\S*[ \t]+){0,4}(?:(?:npx|bunx|node|bun)[ \t]+(?:-\S+[ \t]+){0,3})?"?(?:[^\s;&|(]{0,200}\/)?(?:agent-)?downlink(?:\.cjs|@\S+)?"?[ \t]+\S|:2529\/api\/|DOWNLINK_SERVER\}?"?\/api\//m;

/** Whether the block is an echo. `calls` remembers the calls, for their results. */
export function isEcho({ kind, text, tool }: Block, calls: string[]): boolean {
  if (!tool) return false;
  if (kind === "tool_result") return calls.includes(tool.id);
  const asksUs =
    OUR_TOOL.test(tool.name ?? "") ||
    (tool.group === "shell" && /downlink|:2529/i.test(text) && OUR_COMMAND.test(text));
  if (asksUs && calls.push(tool.id) > REMEMBERED) calls.shift();
  return asksUs;
}
