import { statSync } from "node:fs";
import { DAY } from "../constants.ts";
import { Random } from "../random.ts";
import { Transcript } from "../transcript.ts";
import type { BulkOptions } from "./generate-bulk.ts";
import { inventWord } from "./vocabulary.ts";
import { inventPaths, Work } from "./work.ts";

export interface LongSession {
  id: string;
  path: string;
  /** Occurs once, in the last line that was generated. */
  lastWord: string;
  /** Appends one prompt that ends in another unique word, and returns that word. */
  append(): string;
}

/** Writes one transcript of at least `bytes`, holding only a turn of it in memory. */
export function generateLongSession(home: string, { seed, bytes, now = new Date() }: BulkOptions): LongSession {
  const random = new Random(`long session ${seed}`);
  const session = new Transcript({ start: new Date(new Date(now).getTime() - 14 * DAY), seed: random.uuid() });
  const work = new Work(random, inventPaths(random));
  const path = session.flush(home);
  while (statSync(path).size < bytes) {
    work.turn(session);
    session.flush(home);
  }

  const append = () => {
    const word = inventWord(random, 6);
    session.prompt(`Let us call this one ${word}`).flush(home);
    return word;
  };
  return { id: session.id, path, lastWord: append(), append };
}
