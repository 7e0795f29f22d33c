/** `pnpm bench:masking [folder]`: recall on planted secrets, and what is masked in a folder of real transcripts. */
import { randomUUID } from "node:crypto";
import { parseArgs } from "node:util";
import { TestServer } from "../support/index.ts";
import { KINDS } from "./kinds.ts";
import { measureRecall } from "./measure-recall.ts";

const BAR = 0.99;

const { values } = parseArgs({ options: { seed: { type: "string" } }, allowPositionals: true });
const seed = values.seed ?? randomUUID().slice(0, 8);
const server = await TestServer.start();
const { planted, leaked } = await measureRecall(server, seed, "full").finally(() => server.stop());
const recall = 1 - leaked.length / planted.length;

console.log(`Seed ${seed}: ${planted.length} secrets of ${KINDS.length} kinds, ${leaked.length} leaked`);
console.log(`Recall ${(100 * recall).toFixed(2)}%`);
for (const aspect of ["kind", "setting", "place"] as const) {
  const counts = new Map<string, number>();
  for (const leak of leaked) counts.set(leak[aspect], (counts.get(leak[aspect]) ?? 0) + 1);
  const worstFirst = [...counts].sort(([, a], [, b]) => b - a).map(([name, count]) => `${name} ${count}`);
  if (leaked.length > 0) console.log(`Leaks by ${aspect}: ${worstFirst.join(", ")}`);
}
if (recall < BAR) process.exitCode = 1;
