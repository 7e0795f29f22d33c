/** The quick tier of the fault tests. */
import { beforeAll, expect, test } from "vitest";
import { checkPromises, readArchive } from "./check-archive.ts";
import { Ordeal } from "./ordeal.ts";
import { Site } from "./site.ts";

let site: Site;
let ordeal: Ordeal;

beforeAll(async () => {
  site = await Site.start(Boolean(process.env.TEST_DATABASE_URL));
  ordeal = new Ordeal(site, "quick");
  return () => {
    ordeal.stop();
    return site.stop();
  };
});

test("through every kind of fault, nothing is lost or doubled", { timeout: 300_000 }, async ({ annotate }) => {
  await ordeal.run(24);
  for (const [kind, reason] of ordeal.skipped) await annotate(`Skipped "${kind}": ${reason}`);
  expect(ordeal.faults.total).toBeGreaterThanOrEqual(24);
});

test("the check notices a planted loss, and a planted double", async () => {
  const runs = await readArchive(site.server);
  const { name } = ordeal.ledger.acknowledged.find(({ frames }) => frames.length > 0);
  const checkWith = (change) => () =>
    checkPromises(
      runs.flatMap((run) => (run.name === name ? change(run) : run)),
      ordeal.ledger,
    );
  expect(checkWith((run) => run)).not.toThrow();
  expect(checkWith((run) => ({ ...run, bytes: run.bytes.subarray(1) }))).toThrow("lost: acknowledged bytes");
  expect(checkWith((run) => ({ ...run, revision: "sent again" }))).toThrow("lost: an acknowledged append");
  expect(checkWith((run) => [run, { ...run, revision: "another" }])).toThrow("doubled");
});
