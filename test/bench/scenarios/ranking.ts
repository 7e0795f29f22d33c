import { atMost, type Figure, NO_BASELINE, noted, rounded, skipped } from "../measure/figure.ts";
import type { Question } from "../queries.ts";
import type { Stage } from "../stage.ts";

const SESSIONS = 10;
/** The baseline ranks blocks, and needs many to name ten sessions. */
const BASELINE_BLOCKS = 200;

type Score = { kind: string; reciprocalRank: number };

export async function* ranking(stage: Stage): AsyncIterable<Figure> {
  const { questions } = stage.options;
  if (!questions) return yield skipped("MRR@10", "it needs --questions");

  const { person } = await stage.archive();
  const ours = await score(questions, async (query) =>
    (await person.search(query, { group: "session", limit: SESSIONS })).map((hit) => hit.session_id),
  );
  const baseline = await stage.baseline();
  const theirs = baseline && (await score(questions, (query) => baseline.search(query, BASELINE_BLOCKS)));

  for (const kind of [...new Set(questions.map(({ kind }) => kind)), undefined]) {
    const beside = theirs ? `, baseline ${rounded(mean(ofKind(theirs, kind)))}` : "";
    const scores = ofKind(ours, kind);
    yield noted({ name: `MRR@10: ${kind ?? "all"}`, value: mean(scores), detail: `of ${scores.length}${beside}` });
  }
  if (!theirs) return yield NO_BASELINE;
  const shortfall = 1 - mean(ours);
  yield atMost(0.9, { name: "(1 - MRR) / baseline", value: shortfall && shortfall / (1 - mean(theirs)) });
}

async function score(questions: Question[], findSessions: (query: string) => Promise<string[]>): Promise<Score[]> {
  const scores = [];
  for (const { kind, query, sessions } of questions) {
    const found = [...new Set(await findSessions(query))].slice(0, SESSIONS);
    const rank = found.findIndex((session) => sessions.includes(session)) + 1;
    scores.push({ kind, reciprocalRank: rank && 1 / rank });
  }
  return scores;
}

function ofKind(scores: Score[], kind: string | undefined): Score[] {
  return scores.filter((score) => !kind || score.kind === kind);
}

function mean(scores: Score[]): number {
  return scores.reduce((sum, { reciprocalRank }) => sum + reciprocalRank, 0) / scores.length;
}
