/** Reading a block takes far longer than ranking it, so later mentions within a turn are dropped unread. */
import { sql } from "kysely";
import type { Tx } from "../database/database.ts";
import type { Candidate } from "../search/ranking/best.ts";
import type { Ranking } from "../search/ranking/ranking.ts";

const FIRST_COUNT = 128;

/** In batches, the blocks that may be the first of their turn. How many fill a page is unknown, so ever more are ranked. */
export async function* firstInTurn(tx: Tx, ranking: Ranking, batch: number): AsyncGenerator<Candidate[]> {
  const seen = new Set<string>();
  for (let done = 0, count = FIRST_COUNT; ; done = count, count *= 4) {
    const ranked = ranking.blocks(count);
    const turns = await turnsOf(tx, ranked.slice(done));
    const firsts = ranked.slice(done).filter((_, index) => {
      const turn = turns[index];
      return !turn || (!seen.has(turn) && seen.add(turn));
    });
    while (firsts.length > 0) yield firsts.splice(0, batch);
    if (ranked.length < count) return;
  }
}

/** Null where threads interleave, and only the block itself can tell. */
async function turnsOf(tx: Tx, blocks: Candidate[]): Promise<(string | null)[]> {
  const { rows } = await sql<{ turn: string | null }>`
    select (
      select stream || '/' || min(first_seq) from turns
      where stream_id = stream and seq between first_seq and last_seq having count(*) = 1
    ) as turn
    from unnest(${blocks.map(({ stream }) => stream)}::integer[], ${blocks.map(({ seq }) => seq)}::integer[])
      with ordinality blocks (stream, seq, place)
    order by place`.execute(tx);
  return rows.map(({ turn }) => turn);
}
