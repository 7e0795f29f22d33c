import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { FRAME_BYTES } from "@downlink/protocol/limits";
import type { Transcript } from "../generator/index.ts";

/** A text to plant, and an index within the secret that it holds. */
export interface Plant {
  text: string;
  within: number;
}

export interface Place {
  name: string;
  /** It takes one plant a session, and each costs a file or a whole frame. */
  single?: boolean;
  write(session: Transcript, plants: Plant[], home: string): void;
}

const inRecords = (name: string, add: (session: Transcript, text: string) => unknown): Place => ({
  name,
  write(session, plants, home) {
    for (const { text } of plants) add(session, text);
    session.write(home);
  },
});

const inFile = (name: string, write: (main: string, plant: Plant) => void): Place => ({
  name,
  single: true,
  write: (session, [plant], home) => write(session.write(home), plant as Plant),
});

function writeCompanion(main: string, name: string, content: string): void {
  const path = join(main.replace(/\.jsonl$/, ""), name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

const openRecord = (text: string) =>
  `{"type":"user","message":{"role":"user","content":${JSON.stringify(text).slice(0, -1)}`;
const filler = (bytes: number) => " ".repeat(bytes);

export const PLACES: Place[] = [
  inRecords("prompt", (session, text) => session.prompt(text)),
  inRecords("reply", (session, text) => session.reply(text)),
  inRecords("thinking", (session, text) => session.think(text)),
  inRecords("tool input", (session, command) => session.tool("Bash", { command }, "ok")),
  inRecords("tool result", (session, text) => session.read("config", text)),
  inRecords("edit", (session, text) => session.edit("config", "unset", text)),
  inRecords("toolUseResult", (session, stdout) => session.raw({ type: "user", toolUseResult: { stdout } })),
  inRecords("progress", (session, fullOutput) =>
    session.raw({ type: "progress", data: { type: "bash_progress", fullOutput } }),
  ),
  inRecords("queued prompt", (session, text) => session.queued(text)),
  inRecords("title", (session, text) => session.title(text)),
  inRecords("subagent", (session, text) =>
    session.subagent("Look", (sub) => sub.reply(text), { id: `a${session.size}`, mirrored: true }),
  ),
  inRecords("side file", (session, text) => session.sideFile("cat log", `${"starting\n".repeat(300)}${text}\n`)),
  inRecords("JSON inside JSON", (session, body) => session.tool("mcp__http__get", {}, JSON.stringify({ body }))),
  inFile("meta.json", (main, { text }) =>
    writeCompanion(main, "subagents/agent-a1.meta.json", JSON.stringify({ agentType: "Explore", description: text })),
  ),
  inFile("unterminated tail", (main, { text, within }) => appendFileSync(main, openRecord(text.slice(0, within)))),
  inFile("frame cut in a record", (main, { text, within }) => {
    const lead = filler(FRAME_BYTES - openRecord(text.slice(0, within)).length);
    appendFileSync(main, `${openRecord(lead + text + filler(FRAME_BYTES / 16))}"}}\n`);
  }),
  inFile("frame cut in a side file", (main, { text, within }) =>
    writeCompanion(main, "tool-results/b1.txt", `${filler(FRAME_BYTES - within)}${text}${filler(FRAME_BYTES / 16)}\n`),
  ),
];
