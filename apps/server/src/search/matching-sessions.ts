/** Search by whole sessions, for listings: every word must be somewhere in a session, not all in one block. */
import type { SessionFilters } from "@downlink/protocol";
import type { Viewer } from "../access/tokens.ts";
import { visibleSessions } from "../access/visibility.ts";
import type { Tx } from "../database/database.ts";
import { blockFilters } from "./query/block-filters.ts";
import { type Clause, parseQuery } from "./query/parse.ts";
import { gatherEvidence } from "./ranking/evidence.ts";
import { Matcher } from "./ranking/matcher.ts";
import { frequenciesBySession, scoreSessions } from "./ranking/score-sessions.ts";
import type { SearchIndex } from "./search-index.ts";
import { Highlighter } from "./snippet.ts";

/** The ids of the matching sessions' rows, best first. `tx` must be a snapshot. */
export async function matchingSessions(
  tx: Tx,
  index: SearchIndex,
  viewer: Viewer,
  text: string,
  filters: SessionFilters,
): Promise<number[]> {
  const { clauses, excluded } = parseQuery(text);
  if (clauses.length + excluded.length === 0) return [];
  const { reader, scope } = await index.open(tx, viewer, filters);
  const matcher = new Matcher(reader, scope, blockFilters({}));
  await matcher.prepare(
    [...clauses, ...excluded].flatMap(({ patterns }) => patterns),
    [],
  );
  const evidence = await gatherEvidence(matcher, clauses);
  const scores = scoreSessions(matcher, evidence);

  const projects = await projectPaths(tx, viewer, filters);
  const tests = evidence.map(({ matches, clause }) => {
    const frequencies = frequenciesBySession(matcher, { matches });
    const inPath = withInPath(projects, clause);
    return (id: number, place: number) => Boolean(frequencies[place]) || inPath.has(id);
  });
  for (const { patterns } of excluded) {
    const frequencies = frequenciesBySession(matcher, { matches: await matcher.match(patterns) });
    tests.push((_, place) => !frequencies[place]);
  }
  return scope.sessions
    .flatMap(({ id }, at) => (tests.every((passes) => passes(id, at + 1)) ? [{ id, score: scores[at + 1] ?? 0 }] : []))
    .sort((a, b) => b.score - a.score || b.id - a.id)
    .map(({ id }) => id);
}

function projectPaths(tx: Tx, viewer: Viewer, filters: SessionFilters) {
  return visibleSessions(tx, viewer, filters)
    .select(({ fn }) => ["project_path as path", fn.agg<number[]>("json_agg", ["sessions.id"]).as("ids")])
    .groupBy("project_path")
    .execute();
}

function withInPath(projects: { path: string | null; ids: number[] }[], { patterns }: Clause): Set<number> {
  const highlighter = new Highlighter([{ patterns, weight: 1 }]);
  return new Set(
    projects.flatMap(({ path, ids }) => (path && highlighter.snippet(path).highlights.length > 0 ? ids : [])),
  );
}
