import type { Hit, SessionItem } from "@downlink/protocol";
import { GROUPINGS } from "@downlink/protocol/groupings";
import { Random } from "../../generator/random.ts";
import type { QueryValues } from "../../support/person.ts";
import { type Figure, skipped } from "../measure/figure.ts";
import { p95AtMost, timeEach } from "../measure/timing.ts";
import { recalledWords } from "../queries.ts";
import type { Stage } from "../stage.ts";

const REQUESTS = 60;
const ISSUE_ID = /\b[A-Z]{2,10}-\d{1,6}\b|#[1-9]\d{0,5}\b/g;

type Read = [path: string, query?: QueryValues];

export async function* reads(stage: Stage): AsyncIterable<Figure> {
  const { person, sessions } = await stage.archive();
  const random = new Random("reads");
  const hits: Hit[] = [];
  const queries = Array.from({ length: 20 }, () => recalledWords(random, sessions));
  for (const query of ["issue", "pull request", ...queries]) hits.push(...(await person.search(query, { limit: 50 })));

  for (const [name, candidates] of Object.entries(readsOf(sessions, hits))) {
    const requests = sample(random, candidates);
    const times = await timeEach(requests, ([path, query]) => person.get(path, query));
    yield times.length > 0 ? p95AtMost(25, name, times) : skipped(name, "the archive has nothing to ask about");
  }
}

/** Every argument comes from the server's own replies, so any archive will do. */
function readsOf(sessions: SessionItem[], hits: Hit[]): Record<string, Read[]> {
  const selections = sessions.flatMap(({ project, started_at, ended_at }, index): QueryValues[] => [
    { limit: 20 + (index % 50) },
    { project: project ?? undefined },
    { since: started_at },
    { until: ended_at },
  ]);
  const texts = [...sessions.map((session) => session.first_user_prompt), ...hits.map((hit) => hit.snippet)];
  const statistics = GROUPINGS.map((by) => [
    `statistics by ${by}`,
    selections.map((selection) => ["/api/stats", { by, ...selection }]),
  ]);
  return {
    "session list": selections.map((selection) => ["/api/sessions", { forever: true, ...selection }]),
    overview: sessions.map(({ id }) => [`/api/sessions/${id}/overview`]),
    turn: hits
      .filter((hit) => !hit.superseded)
      .map((hit) => [`/api/sessions/${hit.session_id}/turns/${hit.turn}`, { subagent: hit.subagent ?? undefined }]),
    context: hits.map(({ id }) => [`/api/blocks/${id}/context`]),
    tail: sessions.map(({ id }) => [`/api/sessions/${id}/tail`]),
    ...Object.fromEntries(statistics),
    blame: sessions.flatMap(blamesOf),
    "issue timeline": (texts.join(" ").match(ISSUE_ID) ?? []).map((id) => ["/api/issues/timeline", { id }]),
  };
}

/** As `downlink blame` asks from within a clone. */
function blamesOf({ project_path: folder, files_touched: { reads, writes } }: SessionItem): Read[] {
  return [...reads, ...writes]
    .filter((path) => folder && path.startsWith(`${folder}/`))
    .map((path) => ["/api/blame", { path, folder: folder ?? undefined }]);
}

/** No request twice. */
function sample(random: Random, candidates: Read[]): Read[] {
  const left = [...new Map(candidates.map((read) => [JSON.stringify(read), read])).values()];
  return Array.from({ length: REQUESTS }).flatMap(() => left.splice(random.int(0, left.length - 1), 1));
}
