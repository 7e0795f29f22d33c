/** The long tier of the fault tests. */
import { Command, InvalidArgumentError } from "commander";
import { Ordeal } from "./ordeal.ts";
import { Site } from "./site.ts";

function parseCount(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number above 0.");
}

const { faults, seed, postgres } = new Command("pnpm test:faults")
  .option("--faults <n>", "how many faults to inject, at least", parseCount, 500)
  .option("--seed <text>", "fixes the random choices", "1")
  .option("--postgres", "on a PostgreSQL that it starts, in place of the embedded database", false)
  .parse()
  .opts<{ faults: number; seed: string; postgres: boolean }>();

const site = await Site.start(postgres);
const ordeal = new Ordeal(site, seed);
const interrupted = new Promise((_, reject) => {
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => reject(new Error("interrupted")));
});
try {
  const progress = () =>
    console.log(`In order after ${ordeal.faults.total} faults (${Math.round(process.uptime())} s)`);
  await Promise.race([ordeal.run(faults, progress), interrupted]);
  console.log(`Nothing was lost or doubled, of ${ordeal.ledger.acknowledged.length} acknowledged appends.`);
} catch (error) {
  console.error(`The end of the server's log:\n${site.server.log.slice(-3000)}\n`, error);
  process.exitCode = 1;
} finally {
  console.log(`${ordeal.faults.total} faults with seed ${seed}, in ${Math.round(process.uptime())} s:`);
  console.log([...ordeal.faults.lines(), "amid these changes to files:", ...ordeal.changes.lines()].join("\n"));
  for (const [kind, reason] of ordeal.skipped) console.log(`Skipped "${kind}": ${reason}.`);
  ordeal.stop();
  await site.stop();
}
process.exit();
