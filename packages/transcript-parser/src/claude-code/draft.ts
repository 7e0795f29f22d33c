import type { Block } from "../model.ts";

/** What a block says, before its record tells where it belongs. `opensTurn` marks every text of a prompt. */
export type Draft = Pick<Block, "kind" | "text" | "opensTurn" | "tool">;

export function injected(text: string): Draft {
  return { kind: "injected", text };
}
