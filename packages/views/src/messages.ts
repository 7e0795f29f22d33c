import type { ContextReply, Message, MessagesReply, TailReply } from "@downlink/protocol";
import { type Line, type Style, styled } from "./lines.ts";
import { minute, threadHeading, threadNotes } from "./thread-heading.ts";

const STYLES: Record<Message["role"], Style> = { user: "cyan", assistant: "green", tool: "yellow", system: "magenta" };

export function messageLabel({ kind, role, tool = "tool", failed, spawned }: Omit<Message, "text">): string {
  if (kind === "tool_use") return `${tool} call`;
  if (kind === "tool_result")
    return `${tool} ${failed ? "error" : "result"}${spawned ? ` of subagent ${spawned}` : ""}`;
  return kind === "user_text" || kind === "text" ? role : kind;
}

/** One page of a turn, a transcript, a context or a tail. */
export function messagesView(reply: MessagesReply | ContextReply | TailReply): Line[] {
  const body = reply.messages.length > 0 ? messageLines(reply.messages) : [styled("dim", "No messages.")];
  return [...threadHeading(reply), ...threadNotes(reply), ...body];
}

/** Text is indented, so that none of it can pass for a label. `previous` is the last message shown before these. */
export function messageLines(messages: Message[], previous?: Message): Line[] {
  return messages.flatMap((message, index): Line[] => {
    const startsTurn = message.turn !== (messages[index - 1] ?? previous)?.turn;
    return [
      ...(startsTurn ? ["", turnLine(message.turn, message.timestamp)] : []),
      labelLine(message),
      ...indented(message.text),
      ...(message.clipped ? [styled("dim", `[cut short; all of it: context ${message.id}]`)] : []),
    ];
  });
}

export function turnLine(turn: number, timestamp: string | null): Line {
  return [styled("bold", `Turn ${turn}`), styled("dim", timestamp ? `  ${minute(timestamp)}` : "")];
}

function labelLine(message: Message): Line {
  const style = message.failed ? "red" : message.kind === "tool_use" ? STYLES.tool : STYLES[message.role];
  return [
    styled(style, `${messageLabel(message)}${message.continued ? ", continued" : ""}:`),
    message.focus ? styled("bold", `  ← ${message.id}`) : "",
  ];
}

function indented(text: string): string[] {
  const trimmed = text.trimEnd().replace(/^(\r?\n)+/, "");
  if (trimmed === "") return [];
  return trimmed.split(/\r?\n|[\u2028\u2029]/).map((line) => line && `  ${line.replaceAll("\t", "    ")}`);
}
