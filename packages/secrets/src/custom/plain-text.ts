import { ESCAPE } from "../escapes.ts";

const ENCODED = new RegExp(String.raw`${ESCAPE}|\\+[ -~]?|[\xc2-\xf4][\x80-\xbf]{1,3}`, "g");
const LETTERS: Record<string, string> = { b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", '"': '"', "/": "/" };

/** Text as a person reads it, without escapes or colour codes, that knows where each character came from. */
export class PlainText {
  readonly text: string;
  /** For each encoded unit: where it starts and ends in `text`, and where it starts and ends in the raw text. */
  readonly #units: number[] = [];

  /** `raw` is bytes as Latin-1. */
  constructor(raw: string) {
    let shift = 0;
    this.text = raw.replace(ENCODED, (unit, at: number) => {
      const plain = decode(unit);
      this.#units.push(at - shift, at - shift + plain.length, at, at + unit.length);
      shift += unit.length - plain.length;
      return plain;
    });
  }

  /** The byte offset of an index in `text`. Within an escape or a character, it is that of the unit's `edge`. */
  offsetOf(index: number, edge: "start" | "end"): number {
    const units = this.#units;
    let [low, high] = [0, units.length / 4];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (units[4 * middle]! < index) low = middle + 1;
      else high = middle;
    }
    if (low === 0) return index;
    const [, end, rawStart, rawEnd] = units.slice(4 * low - 4, 4 * low) as [number, number, number, number];
    if (index >= end) return rawEnd + index - end;
    return edge === "start" ? rawStart : rawEnd;
  }
}

function decode(unit: string): string {
  if (unit.charCodeAt(0) > 0x7f) return Buffer.from(unit, "latin1").toString();
  const body = unit.slice(unit.lastIndexOf("\\") + 1);
  if (body.length <= 1) return LETTERS[body] ?? `\\${body}`;
  return body.includes("[") ? "" : String.fromCharCode(Number.parseInt(body.slice(1), 16));
}
