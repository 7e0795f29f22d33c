/** A plain reading of a Claude Code transcript. It shares no code with the parser, whose speed is being compared. */
import { readFileSync } from "node:fs";
import { basename } from "node:path";

interface Line {
  sessionId?: string;
  message?: { content?: string | Block[] };
}

interface Block {
  text?: string;
  thinking?: string;
  input?: unknown;
  content?: string | Block[];
}

/** Every prompt, reply, thought, tool input and tool result. A subagent's belong to its parent session. */
export function readTexts(path: string): { session: string; texts: string[] } {
  const lines = readFileSync(path, "utf8").split("\n").map(parseLine);
  const name = basename(path, ".jsonl");
  const parent = name.startsWith("agent-") ? lines.find((line) => line?.sessionId)?.sessionId : undefined;
  return { session: parent ?? name, texts: lines.flatMap((line) => textsOf(line?.message?.content)) };
}

function parseLine(line: string): Line | null {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

function textsOf(content: Block["content"]): string[] {
  if (!Array.isArray(content)) return stringsIn(content);
  return content.map((block) =>
    stringsIn([block.text, block.thinking, block.input, textsOf(block.content)]).join("\n"),
  );
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(stringsIn) : [];
}
