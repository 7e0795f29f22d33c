/** How often each kind of thing has happened. */
export class Tally<Kind extends string> {
  readonly counts = new Map<Kind, number>();

  add(kind: Kind): void {
    this.counts.set(kind, (this.counts.get(kind) ?? 0) + 1);
  }

  get total(): number {
    return [...this.counts.values()].reduce((sum, count) => sum + count, 0);
  }

  lines(): string[] {
    return [...this.counts].sort().map(([kind, count]) => `${String(count).padStart(6)}  ${kind}`);
  }
}
