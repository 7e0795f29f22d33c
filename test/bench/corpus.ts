import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { generateBulk } from "../generator/index.ts";
import { MB } from "./measure/figure.ts";
import type { Options } from "./options.ts";
import { EVERYDAY_QUERIES } from "./queries.ts";

const PLANTED_OF_EACH_KIND = 12;

export interface Corpus {
  claudeDir: string;
  transcripts: string[];
  bytes: number;
  /** No two are alike. */
  queries: string[];
}

/** The transcripts of `--home`, or else generated ones in `scratch`. */
export function loadCorpus({ home, megabytes, questions = [] }: Options, scratch: string): Corpus {
  const planted = home ? [] : Object.values(generateBulk(scratch, { seed: "corpus", bytes: megabytes * MB }).queries);
  const queries = new Set([
    ...EVERYDAY_QUERIES,
    ...planted.flatMap((ofKind) => ofKind.slice(0, PLANTED_OF_EACH_KIND)),
    ...questions.map(({ query }) => query),
  ]);
  const claudeDir = join(home ?? scratch, ".claude");
  const transcripts = filesUnder(join(claudeDir, "projects")).filter((path) => path.endsWith(".jsonl"));
  // Reading them fills the page cache, so that whatever is timed first has no handicap.
  const bytes = transcripts.reduce((sum, path) => sum + readFileSync(path).length, 0);
  return { claudeDir, transcripts, bytes, queries: [...queries] };
}

export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}
