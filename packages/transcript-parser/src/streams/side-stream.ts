import { isUtf8 } from "node:buffer";
import { posix } from "node:path";
import type { Findings } from "../findings.ts";
import { NEWLINE, NUL, SPACE } from "../json/bytes.ts";
import type { SourceIdentity } from "../model.ts";
import { digest } from "../text.ts";
import type { Stream } from "./stream.ts";

const BLOCK_BYTES = 32 * 1024;
const MAX_BLOCK_BYTES = 4 * BLOCK_BYTES;
const SNIFFED_BYTES = 8 * 1024;

export type SideStreamState = { binary: boolean };

/** Plain text, as tool results. Where a block ends depends only on the bytes from its start. */
export class SideStream implements Stream {
  private binary: boolean;
  private held = Buffer.alloc(0);

  constructor(
    private readonly identity: SourceIdentity,
    private readonly findings: Findings,
    public offset: number,
    state?: SideStreamState,
  ) {
    this.binary = state?.binary ?? false;
  }

  write(bytes: Buffer): void {
    this.held = Buffer.concat([this.held, bytes]);
    if (this.binary) this.advance(this.held.length);
    for (let length = blockLength(this.held); length; length = blockLength(this.held)) this.emit(length);
  }

  end(): void {
    this.emit(this.held.length);
  }

  save(): SideStreamState {
    return { binary: this.binary };
  }

  private emit(length: number): void {
    const bytes = this.held.subarray(0, length);
    this.binary ||= this.offset === 0 && isBinary(bytes);
    if (this.binary) {
      this.advance(this.held.length);
      return;
    }
    const text = bytes
      .toString()
      .replace(/^\uFEFF/, "")
      .replaceAll("\r\n", "\n");
    if (text) {
      const { name, subagentId } = this.identity;
      const file = posix.parse(name);
      this.findings.offset = this.offset;
      // Untrimmed, so that the blocks joined are the file again.
      const draft = {
        kind: "tool_result" as const,
        text,
        origin: digest(name, this.offset, text),
        subagent: subagentId,
        tool: { id: file.name, sideFile: file.base },
      };
      this.findings.addBlock(draft, { trim: false });
    }
    this.advance(length);
  }

  private advance(length: number): void {
    this.offset += length;
    this.held = this.held.subarray(length);
  }
}

/** A NUL alone does not tell: `find -print0` and `git -z` write them between names. */
function isBinary(firstBlock: Buffer): boolean {
  return firstBlock.subarray(0, SNIFFED_BYTES).includes(NUL) && !isUtf8(firstBlock);
}

/** The length of the first block, once enough bytes are there to tell. */
function blockLength(bytes: Buffer): number | undefined {
  const window = bytes.subarray(0, MAX_BLOCK_BYTES);
  const lineEnd = window.indexOf(NEWLINE, BLOCK_BYTES - 1);
  if (lineEnd >= 0) return lineEnd + 1;
  if (window.length < MAX_BLOCK_BYTES) return undefined;
  // A line too long for any block starts its own, and is cut between words or, at worst, between characters.
  return (
    window.lastIndexOf(NEWLINE) + 1 ||
    window.lastIndexOf(SPACE) + 1 ||
    window.findLastIndex(isPunctuation) + 1 ||
    Math.max(window.findLastIndex(startsCharacter), BLOCK_BYTES)
  );
}

const isPunctuation = (byte: number) => byte < 0x80 && /\W/.test(String.fromCharCode(byte));
const startsCharacter = (byte: number) => (byte & 0xc0) !== 0x80;
