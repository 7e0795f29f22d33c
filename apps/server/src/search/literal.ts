/** The index knows neither case nor punctuation, so an exact search reads its candidates, best first. */
import { blocksAt } from "../blocks/pages.ts";
import type { Db } from "../database/database.ts";
import type { Candidate } from "./ranking/best.ts";

export const MAX_BLOCKS_READ = 5000;
const FIRST_STEP = 32;
const LARGEST_STEP = 512;

/** `bounded` says that there may be more among candidates that were not read. */
export async function holdingLiteral(
  db: Db,
  candidates: Candidate[],
  literal: string,
  isEnough: (found: Candidate[]) => boolean,
): Promise<{ found: Candidate[]; bounded: boolean }> {
  const found: Candidate[] = [];
  for (
    let from = 0, step = FIRST_STEP;
    from < candidates.length;
    from += step, step = Math.min(2 * step, LARGEST_STEP)
  ) {
    const next = candidates.slice(from, from + step);
    const blocks = await blocksAt(db, next);
    found.push(...next.filter((_, index) => blocks[index]?.text.includes(literal)));
    if (isEnough(found)) return { found, bounded: false };
  }
  return { found, bounded: candidates.length >= MAX_BLOCKS_READ };
}
