import { once } from "node:events";
import { text } from "node:stream/consumers";
import { generateLongSession } from "../../generator/index.ts";
import { spawnCli } from "../../support/index.ts";
import { atLeast, atMost, type Figure, MB, skipped } from "../measure/figure.ts";
import { HAS_PEAK_MEMORY, peakMemory, peakMemoryUntilExit } from "../measure/peak-memory.ts";
import { finds } from "../queries.ts";
import type { Stage } from "../stage.ts";

/** One very long transcript goes through a new server. */
export async function* memory(stage: Stage): AsyncIterable<Figure> {
  const { admin, pid } = await stage.server();
  const { longMegabytes, databaseUrl } = stage.options;
  const { lastWord } = generateLongSession(admin.home, { seed: "memory", bytes: longMegabytes * MB });

  const cli = spawnCli(["push", "--wait"], admin);
  const [cliPeak, stderr, [code]] = await Promise.all([
    peakMemoryUntilExit(cli.pid),
    text(cli.stderr),
    once(cli, "close"),
  ]);
  if (code !== 0) throw new Error(`downlink push exited with ${code}: ${stderr}`);
  yield atLeast(1, {
    name: "last word found",
    value: Number(await finds(admin, lastWord)),
    detail: `of ${longMegabytes} MB`,
  });

  if (!HAS_PEAK_MEMORY) return yield skipped("peak memory", "it needs Linux's /proc");
  yield atMost(200, { name: "CLI peak", value: cliPeak / MB, unit: "MB" });
  yield atMost(databaseUrl ? 400 : 1200, { name: "server peak", value: (await peakMemory(pid)) / MB, unit: "MB" });
}
