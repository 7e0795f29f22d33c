import type { Mention, TimelineReply, TimelineRequest } from "@downlink/protocol";
import type { Viewer } from "../access/tokens.ts";
import { hitsOf } from "../search/hits.ts";
import type { Candidate } from "../search/ranking/best.ts";
import type { Ranking } from "../search/ranking/ranking.ts";
import type { Searching } from "../search/search.ts";
import { Highlighter } from "../search/snippet.ts";
import { findMentions } from "./mentions.ts";
import { pagedReply } from "./paged-reply.ts";

const BATCH = 32;
/** Most blocks are read only to learn their turn, so the snippet is cut later. */
const UNCUT = { clauses: 0, snippet: (text: string) => ({ snippet: text, highlights: [] }) };

/** Every turn that mentions an issue or pull request, oldest first. */
export function timeline(
  { database, index }: Searching,
  viewer: Viewer,
  request: TimelineRequest,
): Promise<TimelineReply> {
  const { offset, limit } = request;
  return pagedReply(database, viewer, request, async (tx) => {
    const { patterns, oldestFirst } = await findMentions(tx, index, viewer, request);
    const highlighter = new Highlighter([{ patterns, weight: 1 }]);
    const seen = new Set<string>();
    const turns: Mention[] = [];
    for (const batch of inBatches(oldestFirst)) {
      for (const { score, partial, ...mention } of await hitsOf(tx, viewer, batch, UNCUT)) {
        const key = turnKey(mention);
        if (seen.has(key)) continue;
        if (turns.length === limit) return { turns, hasMore: true };
        if (seen.add(key).size > offset) turns.push({ ...mention, ...highlighter.snippet(mention.snippet) });
      }
    }
    return { turns, hasMore: false };
  });
}

/** How many mentions fill a page is not known beforehand, so ever more are ranked. */
function* inBatches(ranking: Ranking): Generator<Candidate[]> {
  for (let done = 0, count = 8 * BATCH; ; count *= 4) {
    const ranked = ranking.blocks(count);
    for (; done < ranked.length; done += BATCH) yield ranked.slice(done, done + BATCH);
    if (ranked.length < count) return;
  }
}

function turnKey({ user, machine, agent, session_id, subagent, turn }: Mention): string {
  return JSON.stringify([user, machine, agent, session_id, subagent, turn]);
}
