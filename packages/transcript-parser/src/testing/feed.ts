import type { Agent } from "../agent.ts";
import type { Parsed, SourceIdentity } from "../model.ts";
import { TranscriptParser } from "../transcript-parser.ts";

/** Between two chunks: nothing, a new parser from a stored checkpoint, or that after `end()`. */
export type Pause = "none" | "resume" | "end";
export type Cut = [position: number, pause: Pause];

export function jsonLines(...records: unknown[]): string {
  return records.map((record) => `${JSON.stringify(record)}\n`).join("");
}

/** Parses a whole file in the chunks that `cuts` make, and gathers all that came out. */
export function feed(agent: Agent, identity: SourceIdentity, content: Buffer | string, cuts: Cut[] = []) {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  const outputs: Parsed[] = [];
  let parser = new TranscriptParser(agent, identity);
  let fed = 0;
  for (const [position, pause] of cuts.toSorted(([a], [b]) => a - b)) {
    outputs.push(parser.write(bytes.subarray(fed, position)));
    fed = position;
    if (pause === "end") outputs.push(parser.end());
    if (pause === "none") continue;
    const checkpoint = JSON.parse(JSON.stringify(parser.checkpoint()));
    parser = new TranscriptParser(agent, identity, checkpoint);
    fed = checkpoint.offset;
  }
  outputs.push(parser.write(bytes.subarray(fed)), parser.end());
  const blocks = outputs.flatMap((output) => output.blocks);
  return {
    blocks,
    texts: blocks.map((block) => block.text),
    usage: outputs.flatMap((output) => output.usage),
    facts: parser.facts,
    anomalies: parser.anomalies,
    checkpoint: parser.checkpoint(),
  };
}
