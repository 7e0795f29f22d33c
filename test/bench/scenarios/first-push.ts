import { atLeast, atMost, type Figure, MB, NO_BASELINE, noted, rounded } from "../measure/figure.ts";
import type { Stage } from "../stage.ts";

export async function* firstPush(stage: Stage): AsyncIterable<Figure> {
  const { bytes, transcripts } = stage.corpus();
  const speed = (name: string, ms: number) =>
    noted({ name, value: bytes / MB / (ms / 1000), unit: "MB/s", detail: `${rounded(ms / 1000)} s` });
  yield noted({ name: "transcripts", value: bytes / MB, unit: "MB", detail: `${transcripts.length} files` });

  // The baseline goes first, so that it does not share the machine with a server that is still tidying up.
  const baseline = await stage.baseline();
  const { archivedMs, searchableMs, storedBytes } = await stage.archive();
  yield speed("until archived", archivedMs);
  yield speed("until searchable", searchableMs);
  yield atMost(0.4, {
    name: "stored / raw",
    value: storedBytes / bytes,
    detail: `${rounded(storedBytes / MB)} MB more than an empty database`,
  });

  if (!baseline) return yield NO_BASELINE;
  yield speed("baseline", baseline.indexMs);
  yield atLeast(2, { name: "archived: speed / baseline", value: baseline.indexMs / archivedMs });
  yield atLeast(stage.options.databaseUrl ? 1 : 0.8, {
    name: "searchable: speed / baseline",
    value: baseline.indexMs / searchableMs,
  });
}
