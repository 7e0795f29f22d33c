import { contextRequestSchema, flag, tailRequestSchema, turnRequestSchema } from "@downlink/protocol";
import { MIN_REPLY_CHARS } from "@downlink/protocol/limits";
import { messagesView } from "@downlink/views/messages";
import { overviewView } from "@downlink/views/overview";
import { readContext } from "../../reading/context.ts";
import { readMessages, readTurn } from "../../reading/messages.ts";
import { readOverview } from "../../reading/overview.ts";
import { readTail } from "../../reading/tail.ts";
import { defineTool, type Fit, goOn } from "../tool.ts";

const PAGE_CHARS = 20_000;
const NOT_OFFERED = { max_chars: true, injected: true } as const;

export const readSessionTool = defineTool({
  name: "read_session",
  description:
    "Read a session in layers. With session_id alone: an overview, a few lines a turn, and its subagents. " +
    "With turn: that turn in full. With subagent: the same for that subagent. Read the overview first.",
  input: turnRequestSchema
    .omit(NOT_OFFERED)
    .partial({ turn: true })
    .extend({ transcript: flag.optional().describe("Every turn in full. Long: best with tools false") }),
  async run({ turn, transcript, ...input }, { services, viewer }, fit) {
    const request = { ...input, ...page(fit) };
    if (turn === undefined && !transcript) {
      const reply = await readOverview(services, viewer, request);
      return { recalled: overviewView(reply), notes: [...goOn("cursor", reply.next), "Add turn to read one in full."] };
    }
    const reply = await (turn === undefined
      ? readMessages(services, viewer, request)
      : readTurn(services, viewer, { ...request, turn }));
    return { recalled: messagesView(reply), notes: goOn("cursor", reply.next) };
  },
});

export const contextTool = defineTool({
  name: "context",
  description: "The whole message behind a hit's id, and the messages around it. The cheapest way to read on.",
  input: contextRequestSchema.omit(NOT_OFFERED),
  async run(input, { services, viewer }, fit) {
    const reply = await readContext(services, viewer, { ...input, ...page(fit) });
    return { recalled: messagesView(reply), notes: goOn("cursor", reply.next) };
  },
});

export const tailTool = defineTool({
  name: "tail",
  description: "The last messages of a session, or those since an earlier call: what another agent is doing now.",
  input: tailRequestSchema.omit(NOT_OFFERED),
  async run(input, { services, viewer }, fit) {
    const reply = await readTail(services, viewer, { ...input, ...page(fit) });
    const later = `For what comes later: call again with after: ${JSON.stringify(reply.cursor)}.`;
    return { recalled: messagesView(reply), notes: reply.next ? goOn("after", reply.next) : [later] };
  },
});

function page(fit: Fit): { max_chars: number } {
  return { max_chars: Math.max(fit(PAGE_CHARS), MIN_REPLY_CHARS) };
}
