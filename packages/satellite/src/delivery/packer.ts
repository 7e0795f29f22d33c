import type { Frame } from "@downlink/protocol";
import { hashFrame, packFrame } from "@downlink/protocol/frame-codec";
import type { Format } from "@downlink/secrets";
import { breathe } from "../breathe.ts";
import { readFrame, WINDOW_BYTES } from "./framing.ts";
import type { Content } from "./parcel.ts";

/** At least two: the server needs an append's first two frames to see that they continue a provisional one. */
const FRAMES_PER_RUN = 8;
const SLOTS = 3;

/** Consecutive frames, which may still be on the thread pool. */
export interface Run {
  frames: Promise<{ frame: Frame; packed: Buffer }>[];
  bytes: number;
  secrets: number;
}

interface Slot {
  buffer?: Buffer;
  packing?: Promise<unknown>;
}

/** Masks one frame while others are compressed. A few buffers take turns, as fresh ones cost page faults and memory. */
export class Packer {
  readonly #slots: Slot[] = [];

  async packRun(content: Content, offset: number, format: Format): Promise<Run> {
    const run: Run = { frames: [], bytes: 0, secrets: 0 };
    while (offset + run.bytes < content.size && run.frames.length < FRAMES_PER_RUN) {
      const slot = await this.#nextSlot();
      slot.buffer ??= Buffer.allocUnsafe(WINDOW_BYTES);
      const { bytes, masks, provisional, secrets } = readFrame(content, offset + run.bytes, format, slot.buffer);
      const frame = { length: bytes.length, hash: hashFrame(bytes), masks, provisional };
      const packing = packFrame(bytes).then((packed) => ({ frame, packed }));
      slot.packing = packing;
      run.frames.push(packing);
      run.bytes += bytes.length;
      run.secrets += secrets;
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
