import type { RecordReader } from "../agent.ts";
import type { Findings } from "../findings.ts";
import { NEWLINE } from "../json/bytes.ts";
import { parseRecord } from "../json/parse-record.ts";
import { type Salvaged, salvage } from "../json/salvage.ts";
import type { Stream } from "./stream.ts";

export const MAX_LINE_BYTES = 24 * 1024 * 1024;

export type RecordStreamState = { lineStart: number; skipping: boolean };

/** JSON records: one a line, or a single document in which a newline means nothing. */
export class RecordStream implements Stream {
  /** Lies before `offset` once the start of an unfinished line has been read or skipped. */
  private lineStart: number;
  private skipping: boolean;
  private held: Buffer[] = [];
  private heldBytes = 0;

  constructor(
    private readonly layout: "lines" | "document",
    private readonly reader: RecordReader,
    private readonly findings: Findings,
    public offset: number,
    state?: RecordStreamState,
  ) {
    this.lineStart = state?.lineStart ?? offset;
    this.skipping = state?.skipping ?? false;
  }

  write(bytes: Buffer): void {
    let start = 0;
    while (this.layout === "lines") {
      const end = bytes.indexOf(NEWLINE, start);
      if (end < 0) break;
      this.finishLine(bytes.subarray(start, end));
      start = end + 1;
    }
    const rest = bytes.subarray(start);
    // A copy, because the caller may fill its buffer again.
    if (rest.length > 0 && this.admit(rest.length)) this.held.push(Buffer.from(rest));
  }

  end(): void {
    if (this.heldBytes === 0) return;
    const tail = this.parse(Buffer.concat(this.held));
    if (tail.leftovers) return;
    this.read(tail);
    this.release();
  }

  save(): RecordStreamState {
    return { lineStart: this.lineStart, skipping: this.skipping };
  }

  private finishLine(last: Buffer): void {
    if (this.admit(last.length)) this.read(this.parse(this.held.length ? Buffer.concat([...this.held, last]) : last));
    this.release();
    this.lineStart = ++this.offset;
    this.skipping = false;
  }

  /** Counts more bytes of the current line, and tells whether it is still short enough to read. */
  private admit(length: number): boolean {
    this.heldBytes += length;
    if (!this.skipping && this.heldBytes > MAX_LINE_BYTES) {
      this.skipping = true;
      this.findings.anomalies.oversizedLines++;
    }
    if (this.skipping) this.release();
    return !this.skipping;
  }

  private release(): void {
    this.offset += this.heldBytes;
    this.held = [];
    this.heldBytes = 0;
  }

  private parse(line: Buffer): Salvaged {
    const record = parseRecord(line, this.reader.bulkyField);
    if (record) return { records: [record], leftovers: false, zeroed: false };
    return salvage(line, (candidate) => this.reader.recognizes(candidate));
  }

  private read({ records, leftovers, zeroed }: Salvaged): void {
    this.findings.offset = this.lineStart;
    if (leftovers || zeroed) this.findings.damaged();
    for (const record of records) this.reader.read(record);
  }
}
