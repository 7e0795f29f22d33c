/** A map that forgets its oldest entries, so that a checkpoint stays small. */
export class Recent<Value> extends Map<string, Value> {
  constructor(
    private readonly capacity: number,
    entries: [string, Value][] = [],
  ) {
    super();
    for (const [key, value] of entries) this.set(key, value);
  }

  override set(key: string, value: Value): this {
    super.set(key, value);
    if (this.size > this.capacity) this.delete(this.keys().next().value as string);
    return this;
  }

  take(key: string): Value | undefined {
    const value = this.get(key);
    this.delete(key);
    return value;
  }
}
