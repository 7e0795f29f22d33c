import { generateBulk } from "../../generator/index.ts";
import { Random } from "../../generator/random.ts";
import { type Figure, MB, noted } from "../measure/figure.ts";
import { p95AtMost, timed } from "../measure/timing.ts";
import { recalledWords } from "../queries.ts";
import type { Stage } from "../stage.ts";

const INTERVAL_MS = 100;

/** Another machine makes its first push to the loaded server, while people search what is there. */
export async function* searchDuringPush(stage: Stage): AsyncIterable<Figure> {
  const { person, sessions } = await stage.archive();
  const megabytes = stage.options.megabytes / 2;
  const home = stage.folder();
  generateBulk(home, { seed: "newcomer", bytes: megabytes * MB });

  const random = new Random("search during push");
  const searches: Promise<number>[] = [];
  // By the clock, not one after another: a stall must count against every search that it would hold up.
  const clock = setInterval(() => {
    const query = recalledWords(random, sessions);
    const search = timed(() => person.search(query));
    search.catch(() => clearInterval(clock));
    searches.push(search);
  }, INTERVAL_MS);
  const pushMs = await timed(() => person.push({ home, machine: "newcomer" })).finally(() => clearInterval(clock));

  yield p95AtMost(stage.options.databaseUrl ? 150 : 500, "search", await Promise.all(searches));
  yield noted({ name: "the push, until searchable", value: pushMs / 1000, unit: "s", detail: `${megabytes} MB` });
}
