import type { Source } from "@downlink/protocol";
import { isFullPath } from "@downlink/protocol/places";
import { findAgent, type Visit } from "@downlink/transcript-parser";
import { formatOf } from "./framing.ts";

/** A side file is a tool's output, whatever it quotes, and a relative folder is a tool's argument. */
export function visitsIn(bytes: Buffer, source: Pick<Source, "agent" | "role">): Visit[] {
  if (formatOf(source) === "text") return [];
  return (findAgent(source.agent)?.visits(bytes) ?? []).filter(({ folder }) => isFullPath(folder));
}
