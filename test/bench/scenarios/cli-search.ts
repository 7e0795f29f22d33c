import { Random } from "../../generator/random.ts";
import { atMost, type Figure, rounded } from "../measure/figure.ts";
import { timeCli, timeNodeStart } from "../measure/processes.ts";
import { median, timed } from "../measure/timing.ts";
import { recalledWords } from "../queries.ts";
import type { Stage } from "../stage.ts";

const ROUNDS = 21;

export async function* cliSearch(stage: Stage): AsyncIterable<Figure> {
  const { person, sessions } = await stage.archive();
  const random = new Random("cli search");
  const [processes, starts, queries]: [number[], number[], number[]] = [[], [], []];
  // In turns, so that a change in the machine's load falls on all three alike.
  for (let round = 0; round < ROUNDS; round++) {
    const query = recalledWords(random, sessions);
    processes.push(await timeCli(person, ["search", "--", query]));
    starts.push(await timeNodeStart(person));
    queries.push(await timed(() => person.search(query, { limit: 10 })));
  }
  const [whole, start, query] = [median(processes), median(starts), median(queries)];
  yield atMost(1, {
    name: "process / (2 x node -e 0 + query)",
    value: whole / (2 * start + query),
    detail: `medians: process ${rounded(whole)} ms, node ${rounded(start)} ms, query ${rounded(query)} ms`,
  });
}
