import type { Append, Manifest } from "@downlink/protocol";
import { hashFrame, unpackFrame } from "@downlink/protocol/frame-codec";
import { MAX_UNPACKED_BYTES } from "@downlink/protocol/limits";
import { findAgent } from "@downlink/transcript-parser";
import { sum } from "../runtime/collections.ts";
import { Refusal } from "../runtime/errors.ts";

/** Frames unpacked at a time, on the thread pool. */
const LANES = 3;

export type ReceivedFrame = Append["frames"][number] & { data: Uint8Array };
export type ReceivedAppend = Omit<Append, "frames"> & { frames: ReceivedFrame[] };

/** Refuses the whole request unless every frame is what the manifest says. Nothing is stored before that. */
export async function verify({ appends }: Manifest, packed: Uint8Array[]): Promise<ReceivedAppend[]> {
  checkManifest(appends);
  let next = 0;
  const received = appends.map((append) => ({
    ...append,
    frames: append.frames.map((frame) => ({ ...frame, data: packed[next++] ?? new Uint8Array() })),
  }));
  const pending = received
    .flatMap(({ source, frames }) => frames.map((frame) => ({ path: source.path, frame })))
    .values();
  const lane = async () => {
    for (const { path, frame } of pending) await checkFrame(path, frame);
  };
  await Promise.all(Array.from({ length: LANES }, lane));
  return received;
}

function checkManifest(appends: Append[]): void {
  if (sum(appends, ({ frames }) => sum(frames, ({ length }) => length)) > MAX_UNPACKED_BYTES) {
    throw new Refusal(413, `the frames of one request may unpack to at most ${MAX_UNPACKED_BYTES} bytes`);
  }
  const paths = new Set<string>();
  for (const { source, movedFrom, frames } of appends) {
    const refuse = (cause: string) => new Refusal(400, `${source.path}: ${cause}`);
    if (!findAgent(source.agent)) throw refuse(`this server does not know the agent ${source.agent}: update it`);
    for (const path of new Set([source.path, movedFrom ?? source.path])) {
      if (paths.has(path)) throw refuse("a request may hold only one append for a source");
      paths.add(path);
    }
    if (frames.slice(0, -1).some(({ provisional }) => provisional))
      throw refuse("only the last frame may be provisional");
    if (frames.some(({ masks, length }) => masks.some(([start, end]) => start >= end || end > length))) {
      throw refuse("a mask lies outside its frame");
    }
  }
}

async function checkFrame(path: string, { data, length, hash }: ReceivedFrame): Promise<void> {
  const bytes = await unpackFrame(data, length).catch(() => undefined);
  if (bytes?.length !== length) throw new Refusal(400, `${path}: a frame does not unpack to its stated length`);
  if (hashFrame(bytes) !== hash) throw new Refusal(400, `${path}: a frame does not have its stated hash`);
}
