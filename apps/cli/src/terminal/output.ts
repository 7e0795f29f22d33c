import { styleText } from "node:util";
import type { Line, Piece } from "@downlink/views/lines";
import { printable } from "@downlink/views/printable";

interface Stream {
  isTTY?: boolean;
  columns?: number;
  write(text: string): unknown;
}

const ERASE_LINE = "\r\x1b[K";

/** The only way to the terminal. Styles travel beside the text, so all text can be made printable on its way out. */
export class Output {
  /** A person is watching, on a terminal that can redraw a line. */
  readonly #interactive: boolean;
  readonly #stream: Stream;
  readonly #coloured: boolean;
  #showsStatus = false;

  constructor(stream: Stream, env: NodeJS.ProcessEnv = process.env) {
    this.#stream = stream;
    this.#interactive = stream.isTTY === true && env.TERM !== "dumb";
    this.#coloured = this.#interactive && !env.NO_COLOR;
  }

  print(...lines: Line[]): void {
    this.clearStatus();
    const rendered = lines.map((line) => [line].flat().map((piece) => this.#render(piece)));
    if (lines.length > 0) this.#stream.write(rendered.map((pieces) => `${pieces.join("")}\n`).join(""));
  }

  /** Shows a line that the next output replaces. */
  status(text: string): void {
    if (!this.#interactive) return;
    // A line that wraps cannot be erased.
    this.#stream.write(ERASE_LINE + printable(text).slice(0, (this.#stream.columns || 80) - 1));
    this.#showsStatus = true;
  }

  clearStatus(): void {
    if (this.#showsStatus) this.#stream.write(ERASE_LINE);
    this.#showsStatus = false;
  }

  #render(piece: Piece): string {
    if (typeof piece === "string") return printable(piece);
    const text = printable(piece.text);
    return this.#coloured ? styleText(piece.style, text, { validateStream: false }) : text;
  }
}
