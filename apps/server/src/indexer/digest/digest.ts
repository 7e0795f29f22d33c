/** Frames in, rows out. This runs in an indexer thread and touches no database. */
import { crc32 } from "node:zlib";
import { unpackFrameSync } from "@downlink/protocol/frame-codec";
import { type Block, findAgent, type Parsed, TranscriptParser, type Usage } from "@downlink/transcript-parser";
import { readPage, writePages } from "../../blocks/page-codec.ts";
import type { StoredBlock } from "../../blocks/stored-block.ts";
import type { Row } from "../../database/bulk.ts";
import { messageOf } from "../../runtime/errors.ts";
import { hash52 } from "../../runtime/hash.ts";
import { clip } from "../../runtime/text.ts";
import { kindCode } from "../../text-index/docs.ts";
import type { SegmentBuilder } from "../../text-index/segment-builder.ts";
import { fileKey, labelKey } from "../../text-index/terms.ts";
import type { BatchResult, Digest, Job } from "../job.ts";
import { isEcho } from "./echoes.ts";
import { MAX_NAME, Outline } from "./outline.ts";
import { pieces } from "./pieces.ts";

const HOUR_MS = 3_600_000;

export function digestBatch(jobs: Job[], builder: SegmentBuilder): BatchResult {
  const digests: Digest[] = [];
  const failures: BatchResult["failures"] = [];
  for (const job of jobs) {
    try {
      digests.push(digest(job, builder));
    } catch (error) {
      failures.push({ stream: job.stream, cause: messageOf(error) });
    }
  }
  return { digests, failures, segment: builder.finish() };
}

function digest(job: Job, builder: SegmentBuilder): Digest {
  const { parser, parsed, readTo } = parse(job);
  const { stream } = job;
  const { echoes } = job.progress;
  const outline = new Outline(stream, job.summary?.threads ?? []);
  const blocks: StoredBlock[] = [];
  const echoing = new Set<StoredBlock>();
  for (const block of parsed.flatMap((part) => part.blocks)) {
    if (block.subagent) block.subagent = clip(block.subagent, MAX_NAME);
    const texts = pieces(block.text);
    const seq = job.blockCount + blocks.length;
    const turn = outline.add(block, seq, seq + texts.length - 1);
    const stored = texts.map((text, piece) => storedBlock(block, text, piece, turn));
    if (isEcho(block, echoes)) for (const piece of stored) echoing.add(piece);
    blocks.push(...stored);
  }

  const reopened = job.openPage && blocks.length > 0 ? readPage(job.openPage.data) : [];
  const result: Digest = {
    stream,
    readTo,
    progress: { checkpoint: parser.checkpoint(), echoes },
    summary: { facts: parser.facts, anomalies: parser.anomalies, threads: outline.threads },
    blockCount: job.blockCount + blocks.length,
    pages: writePages(stream, job.blockCount - reopened.length, [...reopened, ...blocks]),
    turns: outline.turns,
    touches: outline.touches,
    failedCalls: outline.failedCalls,
    responses: fullestResponses(
      job,
      parsed.flatMap((part) => part.usage),
    ),
  };
  // Last, so that a job that fails leaves nothing in the segment.
  for (const [index, block] of blocks.entries()) {
    const time = (block.time ?? job.modifiedAt) / 1000;
    const kind = kindCode(block.kind, echoing.has(block));
    builder.add({ key: block.key, stream, seq: job.blockCount + index, time, kind }, block.text, labelsOf(block));
  }
  return result;
}

function parse({ agent: name, identity, progress, frames, runEnd }: Job) {
  const agent = findAgent(name);
  if (!agent) throw new Error(`this server has no parser for ${name}`);
  const parser = new TranscriptParser(agent, identity, progress.checkpoint);
  const parsed: Parsed[] = [];
  let readTo = progress.checkpoint.offset;
  for (const { start, length, data } of frames) {
    parsed.push(parser.write(unpackFrameSync(data, length).subarray(readTo - start)));
    readTo = start + length;
  }
  if (readTo >= runEnd) parsed.push(parser.end());
  return { parser, parsed, readTo };
}

function storedBlock({ origin, ...block }: Block, text: string, piece: number, turn: number): StoredBlock {
  // The text is part of the key: a record that claims another's id must not be able to stand in for it.
  const key = hash52(`${origin} ${block.kind} ${piece} ${crc32(text)}`);
  return piece === 0
    ? { ...block, text, key, turn }
    : { ...block, text, key, turn, opensTurn: undefined, continues: true };
}

function labelsOf({ branch, model, tool }: StoredBlock): string[] {
  const labels = tool?.files?.map(({ path }) => fileKey(path)) ?? [];
  if (branch) labels.push(labelKey("branch", branch));
  if (model) labels.push(labelKey("model", model));
  if (tool?.name) labels.push(labelKey("tool", tool.name));
  if (tool?.group) labels.push(labelKey("tool", tool.group));
  return labels;
}

function fullestResponses({ agent, stream, modifiedAt }: Job, reports: Usage[]): Row<"responses">[] {
  const fullest = new Map<string, Usage>();
  for (const usage of reports) {
    if (usage.output > (fullest.get(usage.responseId)?.output ?? -1)) fullest.set(usage.responseId, usage);
  }
  return [...fullest.values()].map(({ responseId, time, model, input, output, cacheRead, cacheWrite }) => ({
    key: hash52(`${agent} ${responseId}`),
    stream_id: stream,
    hour: Math.floor((time ?? modifiedAt) / HOUR_MS),
    model: clip(model, MAX_NAME),
    input,
    output,
    cache_read: cacheRead,
    cache_write: cacheWrite,
  }));
}
