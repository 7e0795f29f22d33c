import { generateLongSession } from "../../generator/index.ts";
import { atMost, type Figure, MB, rounded } from "../measure/figure.ts";
import { timeCli } from "../measure/processes.ts";
import { startRelay } from "../measure/relay.ts";
import { median, spread, timed } from "../measure/timing.ts";
import { finds } from "../queries.ts";
import type { Stage } from "../stage.ts";

const ROUNDS = 7;

/** One more line in a long transcript: from the start of the CLI until a search has found it. */
export async function* append(stage: Stage): AsyncIterable<Figure> {
  const { admin, url } = await stage.server();
  const megabytes = stage.options.longMegabytes / 3;
  const session = generateLongSession(admin.home, { seed: "append", bytes: megabytes * MB });
  const relay = await startRelay(url);
  const push = () => timeCli(admin, ["push", "--wait"], { env: { DOWNLINK_SERVER: relay.url } });

  const [times, sent]: [number[], number[]] = [[], []];
  try {
    await push();
    for (let round = 0; round < ROUNDS; round++) {
      const word = session.append();
      relay.sentBytes = 0;
      const pushAndFind = async () => {
        await push();
        if (!(await finds(admin, word))) throw new Error(`"${word}" was pushed, but is not found`);
      };
      times.push(await timed(pushAndFind));
      sent.push(relay.sentBytes);
    }
  } finally {
    relay.close();
  }
  const detail = `the most of ${ROUNDS} appends to ${rounded(megabytes)} MB`;
  yield atMost(10, { name: "sent on the wire", value: Math.max(...sent) / 1000, unit: "KB", detail });
  yield atMost(500, { name: "until searchable", value: median(times), unit: "ms", detail: spread(times) });
}
