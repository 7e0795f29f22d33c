import type { Frame, Source } from "@downlink/protocol";
import { hashFrame, packFrame } from "@downlink/protocol/frame-codec";
import type { CustomRules } from "@downlink/secrets";
import { breathe } from "../breathe.ts";
import { formatOf, readFrame, WINDOW_BYTES } from "./framing.ts";
import type { Content } from "./parcel.ts";
import { foldersIn } from "./visits.ts";

/** At least two: the server needs an append's first two frames to see that they continue a provisional one. */
const FRAMES_PER_RUN = 8;
const SLOTS = 3;

/** Consecutive frames, which may still be on the thread pool. */
export interface Run {
  frames: Promise<{ frame: Frame; packed: Buffer }>[];
  bytes: number;
  secrets: number;
  /** The working folders that they name. */
  folders: Set<string>;
}

interface Slot {
  buffer?: Buffer;
  packing?: Promise<unknown>;
}

/** Masks one frame while others are compressed. A few buffers take turns, as fresh ones cost page faults and memory. */
export class Packer {
  readonly #slots: Slot[] = [];
  readonly #custom: CustomRules | undefined;

  constructor(custom: CustomRules | undefined) {
    this.#custom = custom;
  }

  async packRun(content: Content, offset: number, source: Source): Promise<Run> {
    const format = formatOf(source);
    const run: Run = { frames: [], bytes: 0, secrets: 0, folders: new Set() };
    while (offset + run.bytes < content.size && run.frames.length < FRAMES_PER_RUN) {
      const slot = await this.#nextSlot();
      slot.buffer ??= Buffer.allocUnsafe(WINDOW_BYTES);
      const masked = readFrame(content, offset + run.bytes, format, slot.buffer, this.#custom);
      const { bytes, masks, provisional, secrets } = masked;
      const frame = { length: bytes.length, hash: hashFrame(bytes), masks, provisional };
      const packing = packFrame(bytes).then((packed) => ({ frame, packed }));
      slot.packing = packing;
      run.frames.push(packing);
      run.bytes += bytes.length;
      run.secrets += secrets;
      for (const folder of foldersIn(masked, source)) run.folders.add(folder);
    }
    return run;
  }

  async #nextSlot(): Promise<Slot> {
    const slot = (this.#slots.length === SLOTS && this.#slots.shift()) || {};
    this.#slots.push(slot);
    await slot.packing;
    await breathe();
    return slot;
  }
}
