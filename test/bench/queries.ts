import { existsSync, readFileSync } from "node:fs";
import type { SessionItem } from "@downlink/protocol";
import { InvalidArgumentError } from "commander";
import type { Random } from "../generator/random.ts";
import type { Person } from "../support/index.ts";

/** What people type, whatever the archive: from a word that is everywhere to one that is nowhere. */
export const EVERYDAY_QUERIES = [
  "the",
  "test",
  "error",
  "function",
  "timeout",
  "qxzvabsent",
  "memory leak",
  "build failed",
  "does not exist on this type",
  "permission denied",
  "tsconfig.json",
  "--force",
  "useState",
  "git log",
  "docker compose logs",
  "why is the build so slow",
  "how did we fix the failing test",
  "what did we decide about the database schema",
];

export interface Question {
  kind: string;
  query: string;
  /** Any of these is a right answer. */
  sessions: string[];
}

export function readQuestions(path: string): Question[] {
  if (!existsSync(path)) throw new InvalidArgumentError("There is no such file.");
  const [header = [], ...rows] = readFileSync(path, "utf8")
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => line.split("\t").map((cell) => cell.trim()));
  if (rows.length === 0) throw new InvalidArgumentError("It needs a header and at least one question.");
  return rows.map((row, index) => {
    const [kind, query, sessions] = ["kind", "query", "sessions"].map((column) => row[header.indexOf(column)]);
    if (kind && query && sessions) return { kind, query, sessions: sessions.split(/\s*,\s*/) };
    throw new InvalidArgumentError(`Question ${index + 1} lacks one of the columns kind, query and sessions.`);
  });
}

/** One to six words in a row from a session, so that a scenario need not repeat the queries of another. */
export function recalledWords(random: Random, sessions: SessionItem[]): string {
  const { first_user_prompt, preview } = random.pick(sessions);
  const words = [first_user_prompt, preview.prompt, preview.reply].join(" ").match(/\p{L}{3,}/gu) ?? EVERYDAY_QUERIES;
  const start = random.int(0, words.length - 1);
  return words.slice(start, start + random.int(1, 6)).join(" ");
}

export async function finds(person: Person, word: string): Promise<boolean> {
  return (await person.search(word)).some(({ snippet }) => snippet.includes(word));
}
