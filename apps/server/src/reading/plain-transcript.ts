/** The transcript of the Session Recall API: an entry a line. */
import type { TranscriptRequest } from "@downlink/protocol";
import type { Viewer } from "../access/tokens.ts";
import type { PlacedBlock } from "../blocks/stored-block.ts";
import { oneLine } from "../runtime/text.ts";
import type { Services } from "../services.ts";
import { openThread } from "./open-thread.ts";
import { blocksOf, type Thread } from "./thread.ts";

const REPLY_CHARS = 280;
const LINE_BREAKS = /[\n\v\f\r\u0085\u2028\u2029]+/g;

export async function plainTranscript({ database }: Services, viewer: Viewer, request: TranscriptRequest) {
  const { thread } = await openThread(database.foreground, viewer, request);
  return entries(thread, request.include_tools);
}

async function* entries(thread: Thread | undefined, includeTools: boolean | undefined): AsyncGenerator<string> {
  if (!thread) return;
  let open: Entry | undefined;
  for await (const block of blocksOf(thread)) {
    if (!block.continues) {
      if (open) yield "\n";
      open = entryOf(block, includeTools);
    }
    if (!open) continue;
    const parts = [block.continues ? "" : open.start, open.hasText ? block.text : ""];
    yield parts.join("").replace(LINE_BREAKS, " ");
  }
  if (open) yield "\n";
}

interface Entry {
  start: string;
  /** The message's whole text follows. */
  hasText?: true;
}

function entryOf({ kind, opensTurn, text, tool }: PlacedBlock, includeTools: boolean | undefined): Entry | undefined {
  if (kind === "user_text" || opensTurn) return { start: "[U] ", hasText: true };
  if (kind === "text") {
    return includeTools === undefined
      ? { start: `[A] ${oneLine(text, REPLY_CHARS)}` }
      : { start: "[A] ", hasText: true };
  }
  if (kind !== "tool_use" || includeTools === false) return undefined;
  return { start: ["[T]", tool?.name, tool?.target].filter(Boolean).join(" ") };
}
