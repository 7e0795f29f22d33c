import { atMost, type Figure, rounded } from "./figure.ts";

/** In milliseconds, as are all times here. */
export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** One after another, and each once: a repeat would time a cache. */
export async function timeEach<Item>(items: Item[], work: (item: Item) => Promise<unknown>): Promise<number[]> {
  const times = [];
  for (const item of items) times.push(await timed(() => work(item)));
  return times;
}

/** By nearest rank. */
export function percentile(values: number[], percent: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN;
}

export function median(values: number[]): number {
  return percentile(values, 50);
}

export function spread(times: number[]): string {
  return `p50 ${rounded(median(times))} ms, slowest ${rounded(percentile(times, 100))} ms, of ${times.length}`;
}

export function p95AtMost(limit: number, name: string, times: number[]): Figure {
  return atMost(limit, { name: `${name} p95`, value: percentile(times, 95), unit: "ms", detail: spread(times) });
}
