/** Parsing and merging, off the thread that answers requests. */
import { getPriority, setPriority } from "node:os";
import { transfer } from "comlink";
import { serveThread } from "../runtime/thread.ts";
import { mergeSegments } from "../text-index/merge.ts";
import { memoryOf, SegmentBuilder, type SegmentBytes } from "../text-index/segment-builder.ts";
import { digestBatch } from "./digest/digest.ts";
import type { Job } from "./job.ts";

// Pushes and searches go first. Only on Linux does a priority belong to the thread rather than the whole process.
if (process.platform === "linux") setPriority(Math.min(getPriority() + 10, 19));

const builder = new SegmentBuilder();
const api = {
  digest: (jobs: Job[]) => digestBatch(jobs, builder),
  merge(segments: SegmentBytes[], kept: Set<number>) {
    const merged = mergeSegments(segments, kept);
    return merged && transfer(merged, memoryOf([merged]));
  },
};

export type IndexerThread = typeof api;
serveThread(api);
