import type { Span } from "./spans.ts";

/** Whether a byte is masked depends on no byte further away than this. */
export const CONTEXT_BYTES = 16 * 1024;

/** How far before its anchor a rule may look. */
export const LONGEST_LOOKBEHIND = 512;

/** A longer secret is masked this far. The rest of the context is for its name and for what comes before that. */
export const LONGEST_SECRET = CONTEXT_BYTES - 2 * LONGEST_LOOKBEHIND;

/** `json` is JSON lines as they are on disk; `text` is a plain file. */
export type Format = "json" | "text";

export interface Source {
  /** The bytes as Latin-1, so that an index is a byte offset. Escapes are not decoded. */
  text: string;
  format: Format;
  /** The writer has not finished, so whatever reaches the end may yet become a secret. */
  unfinished: boolean;
}

export interface Rule {
  /** What reports call its findings. Rules may share one. */
  name: string;
  /** Literals of three bytes or more, in any case. The rule runs only where one of them starts. */
  anchors: string[];
  /** Texts that the rule must mask between « and ». `<hex:32>` stands for 32 random characters of that alphabet. */
  samples: string[];
  /** Must give up within a few hundred bytes when there is no secret, which keeps a scan linear. */
  find(source: Source, at: number): Span[] | undefined;
}

/** Runs a sticky pattern at one offset. */
export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}
