import { appendFileSync, existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";

/** Text that only grows, and that remembers how much of it each path has been given. */
export class GrowingFile {
  readonly chunks: string[];
  readonly #written = new Map<string, number>();

  constructor(...chunks: string[]) {
    this.chunks = chunks;
  }

  /** Appends what `path` lacks, and leaves it untouched when that is nothing. */
  writeTo(path: string): void {
    const written = existsSync(path) ? this.#written.get(path) : undefined;
    if (written === this.chunks.length) return;
    mkdirSync(dirname(path), { recursive: true });
    appendFileSync(path, this.chunks.slice(written).join(""));
    this.#written.set(path, this.chunks.length);
  }

  forget(): void {
    this.chunks.length = 0;
    this.#written.clear();
  }
}
