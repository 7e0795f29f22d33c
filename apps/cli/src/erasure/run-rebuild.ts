import type { Volume } from "@downlink/protocol";
import { volume } from "@downlink/views/erasure";
import type { ApiClient } from "../api/client.ts";
import { report } from "../report.ts";
import { type ChangeFlags, strictFilters, untilIndexFollows } from "./steps.ts";

export function runRebuild(flags: ChangeFlags): Promise<void> {
  let done = false;
  const rebuild = async (client: ApiClient) => {
    const queued = await client.post<Volume>("/api/rebuild", strictFilters(flags));
    done = await untilIndexFollows(client, queued.bytes);
    return queued;
  };
  return report(flags, rebuild, (total) => [
    total.sessions > 0 ? `${done ? "Rebuilt" : "Queued"} ${volume(total)}.` : "No session matches.",
  ]);
}
