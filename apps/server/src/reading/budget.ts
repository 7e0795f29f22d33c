/** Keeps a reply within `max_chars`, counted as JSON. */
import { characterStart } from "../runtime/text.ts";

/** Cursors, and the names of the fields that are added last. */
const RESERVED = 250;

export class Budget {
  #room: number;

  constructor(maxChars: number, heading: object) {
    this.#room = maxChars - RESERVED - JSON.stringify(heading).length;
  }

  get room(): number {
    return this.#room;
  }

  /** Returns whether the item still fitted. */
  spend(item: unknown): boolean {
    this.#room -= JSON.stringify(item).length + 1;
    return this.#room >= 0;
  }
}

/** The start of `text` that takes at most `room` characters as JSON, up to a line end where one is near. */
export function fitting(text: string, room: number): string {
  let start = text.slice(0, characterStart(text, room));
  for (let size = escapedLength(start); size > room; size = escapedLength(start)) {
    start = start.slice(0, characterStart(start, Math.floor((start.length * room) / size)));
  }
  const lineEnd = start.lastIndexOf("\n") + 1;
  return start.length < text.length && lineEnd > start.length * 0.75 ? start.slice(0, lineEnd) : start;
}

function escapedLength(text: string): number {
  return JSON.stringify(text).length - 2;
}
