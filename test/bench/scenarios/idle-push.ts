import { generateManyFiles } from "../../generator/index.ts";
import { atMost, type Figure, noted, rounded } from "../measure/figure.ts";
import { timeCli, timeNodeStart } from "../measure/processes.ts";
import { median } from "../measure/timing.ts";
import type { Stage } from "../stage.ts";

const ROUNDS = 7;

/** A push with nothing new, as cron makes it all day. */
export async function* idlePush(stage: Stage): AsyncIterable<Figure> {
  const { admin } = await stage.server();
  const { files } = stage.options;
  generateManyFiles(admin.home, files);
  const firstMs = await timeCli(admin, ["push", "--wait"]);
  yield noted({ name: "first push, until searchable", value: firstMs / 1000, unit: "s", detail: `${files} files` });

  const [pushes, starts]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    pushes.push(await timeCli(admin, ["push"]));
    starts.push(await timeNodeStart(admin));
  }
  yield atMost(300, {
    name: "nothing new, beyond node -e 0",
    value: median(pushes) - median(starts),
    unit: "ms",
    detail: `medians: push ${rounded(median(pushes))} ms, node ${rounded(median(starts))} ms`,
  });
}
