import type { Place, Source } from "@downlink/protocol";

/** Something to archive: a file, or bytes in memory. */
export interface Parcel extends Pick<Source, "agent" | "path" | "name" | "inode"> {
  size: number;
  /** As far as they are known before it is opened. */
  sessionId?: string;
  stamp?: string;
  /** Undefined where it no longer exists. */
  open(): Content | undefined;
  describe(content: Content): Promise<Source>;
  /** The places to send with bytes that name these working folders. */
  locate(folders: string[]): Promise<Place[]>;
}

/** A parcel's bytes, as far as they reached when it was opened. */
export interface Content extends Pick<Source, "inode" | "modifiedAt"> {
  size: number;
  stamp: string;
  /** More follows, which must not be sent. */
  partial?: boolean;
  /** Fills `target` with the unmasked bytes from `offset` on, and gives it back. */
  read(offset: number, target: Buffer): Buffer;
  close(): void;
}

/** The content is shorter than when it was opened. Opening it again is the cure. */
export class ShrankError extends Error {
  constructor() {
    super("the file kept shrinking while it was read");
  }
}
