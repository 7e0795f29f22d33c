/** Every number that ranking was tuned by. docs/performance.md has the method and what they achieve. */
import { BLOCK_KINDS } from "@downlink/protocol/kinds";
import type { BlockKind } from "@downlink/transcript-parser";
import { kindCode } from "../../text-index/docs.ts";

export const W = {
  user_text: 1,
  text: 0.8,
  summary: 0.6,
  thinking: 0.6,
  tool_use: 0.55,
  tool_result: 0.45,
  injected: 0.2,
  proseLen: 120,
  toolLen: 150,
  k1: 1.2,
  b: 0.75,
  floor: 1,
  other: 0.8,
  cover: 1,
  sessionShare: 0.5,
  sk1: 1.5,
  sb: 0.5,
  sCover: 1,
  sPow: 2,
  tierBoost: 0.1,
};

export function tables() {
  const weight = new Float64Array(16).fill(0.02);
  const length = new Float64Array(16).fill(W.toolLen);
  for (const kind of BLOCK_KINDS as readonly BlockKind[]) {
    weight[kindCode(kind)] = W[kind];
    length[kindCode(kind)] = kind.startsWith("tool") ? W.toolLen : W.proseLen;
  }
  return { weight, length };
}
