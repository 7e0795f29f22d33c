/**
 * `pnpm bench:masking [--seed SEED] [folder]`: recall on planted secrets, under a new seed unless one is given, and
 * what is masked in a folder of real transcripts.
 */
import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { TestServer } from "../support/index.ts";
import { KINDS } from "./kinds.ts";
import { measureRecall, RECALL_BAR } from "./measure-recall.ts";
import { surveyFolder } from "./survey-folder.ts";

const { values: flags, positionals } = parseArgs({ options: { seed: { type: "string" } }, allowPositionals: true });
for (const folder of positionals) printSurvey(resolve(process.env.INIT_CWD ?? "", folder));
await printRecall(flags.seed ?? randomUUID().slice(0, 8));

function printSurvey(folder: string): void {
  const { bytes, cpuSeconds, values } = surveyFolder(folder);
  for (const { rule, count, lead, outline } of values)
    console.log(`${rule} x${count}: ${JSON.stringify(lead)} ${outline}`);
  const masks = values.reduce((sum, { count }) => sum + count, 0);
  const megabytes = Math.round(bytes / 1e6);
  console.log(
    `${masks} masks over ${values.length} values in ${megabytes} MB, found in ${cpuSeconds.toFixed(2)} CPU s\n`,
  );
}

async function printRecall(seed: string): Promise<void> {
  const server = await TestServer.start();
  const { planted, leaked, recall } = await measureRecall(server, seed, "full").finally(() => server.stop());
  console.log(`Seed ${seed}: ${planted.length} secrets of ${KINDS.length} kinds, ${leaked.length} leaked`);
  console.log(`Recall ${(100 * recall).toFixed(2)}%`);
  for (const aspect of ["kind", "setting", "place"] as const) {
    const counts = new Map<string, number>();
    for (const leak of leaked) counts.set(leak[aspect], (counts.get(leak[aspect]) ?? 0) + 1);
    const worstFirst = [...counts].sort(([, a], [, b]) => b - a).map(([name, count]) => `${name} ${count}`);
    if (leaked.length > 0) console.log(`Leaks by ${aspect}: ${worstFirst.join(", ")}`);
  }
  if (recall < RECALL_BAR) process.exitCode = 1;
}
