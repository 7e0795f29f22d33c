import type { RecallStats } from "@downlink/protocol";
import type { Usage } from "../generator/index.ts";
import type { Person } from "./person.ts";

export async function tokenTotals(person: Person): Promise<Usage> {
  const stats = await person.get<RecallStats>("/api/sessions/stats", { forever: true });
  return {
    input: stats.total_input_tokens,
    output: stats.total_output_tokens,
    cacheRead: stats.total_cache_read_tokens,
    cacheWrite: stats.total_cache_write_tokens,
  };
}
