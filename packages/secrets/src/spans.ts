/** A range of bytes; the end is exclusive. */
export type Span = [start: number, end: number];

/** Overwrites each span with `*`, in place. */
export function applyMasks(bytes: Buffer, spans: Span[]): void {
  for (const [start, end] of spans) bytes.fill("*", start, end);
}

/** The parts of the spans within `length` bytes from `start`, counted from there. */
export function clipSpans(spans: Span[], start: number, length: number): Span[] {
  return spans
    .map(([from, to]): Span => [Math.max(from - start, 0), Math.min(to - start, length)])
    .filter(([from, to]) => from < to);
}

export interface Finding {
  span: Span;
  /** The name of the rule that found it. */
  rule: string;
}

/** Sorts findings and joins those that overlap or touch, under the rule of the one that starts first. */
export function mergeFindings(findings: Finding[]): Finding[] {
  const merged: Finding[] = [];
  for (const { span, rule } of findings.toSorted((a, b) => a.span[0] - b.span[0])) {
    const last = merged.at(-1)?.span;
    if (last && span[0] <= last[1]) last[1] = Math.max(last[1], span[1]);
    else merged.push({ span: [...span], rule });
  }
  return merged;
}
