import { atMost, type Figure, MB, NO_BASELINE, noted } from "../measure/figure.ts";
import { percentile, spread, timeEach } from "../measure/timing.ts";
import type { Stage } from "../stage.ts";

const HITS = 20;
/** The baseline slows down in step with its size. Downlink must not, so from here on its target is stricter. */
const LARGE_CORPUS = 4000 * MB;

export async function* search(stage: Stage): AsyncIterable<Figure> {
  const { queries, bytes } = stage.corpus();
  const latency = async (name: string, find: (query: string) => Promise<unknown>) => {
    await find("warm up");
    const times = await timeEach(queries, find);
    return { name, value: percentile(times, 95), unit: "ms", detail: spread(times) };
  };

  const { person } = await stage.archive();
  const ours = await latency("over HTTP p95", (query) => person.search(query, { limit: HITS }));
  yield noted(ours);

  const baseline = await stage.baseline();
  if (!baseline) return yield NO_BASELINE;
  const theirs = await latency("baseline p95", (query) => baseline.search(query, HITS));
  yield noted(theirs);
  yield atMost(bytes < LARGE_CORPUS ? 0.33 : 0.05, { name: "p95 / baseline", value: ours.value / theirs.value });
}
