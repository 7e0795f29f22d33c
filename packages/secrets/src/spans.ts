/** A range of bytes; the end is exclusive. */
export type Span = [start: number, end: number];

/** Overwrites each span with `*`, in place. */
export function applyMasks(bytes: Buffer, spans: Span[]): void {
  for (const [start, end] of spans) bytes.fill("*", start, end);
}

/** Sorts spans and joins those that overlap or touch. */
export function mergeSpans(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}
