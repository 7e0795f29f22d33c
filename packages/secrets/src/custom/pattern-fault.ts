import { compilePattern } from "./compile.ts";

/** The time that a match takes grows with the size of the compiled pattern. */
const MAX_INSTRUCTIONS = 1000;

/** A mask cannot be undone, so a pattern must leave alone what transcripts are made of. */
const ORDINARY: Record<string, string> = {
  "empty text": "",
  "ordinary words": "The quick brown fox jumps over the lazy dog, 10 times.",
  "a UUID": '"uuid":"3f2b8c1e-7a4d-4e9b-b6c5-0d1f2a3b4c5d"',
  "a timestamp": '"timestamp":"2026-01-15T09:30:00.000Z"',
  "a message's id": '"id":"msg_01XyZ4bQ7mN2pL9sT6vW3kRd","tool_use_id":"toolu_01Hj5cF8gD1aS4eU7iO0yBnM"',
  "a record's fields":
    '{"parentUuid":null,"cwd":"/home/dev/app","sessionId":"","gitBranch":"main","type":"assistant","message":' +
    '{"role":"user","content":[{"type":"tool_result","text":"","thinking":""}],"usage":{"input_tokens":1}}}',
};

/** Why a team may not use this pattern, if there is a reason. */
export async function patternFault(source: string): Promise<string | undefined> {
  const pattern = await compilePattern(source).catch((error: Error) => error);
  if (pattern instanceof Error) {
    return `is not in RE2's syntax, which has no lookaround or backreferences (${pattern.message})`;
  }
  if (pattern.programSize() > MAX_INSTRUCTIONS) {
    return `compiles to ${pattern.programSize()} instructions, and the limit is ${MAX_INSTRUCTIONS}: lower its counts`;
  }
  const [matched] = Object.entries(ORDINARY).find(([, text]) => pattern.test(text)) ?? [];
  return matched && `matches ${matched}, so it would mask more than secrets`;
}
