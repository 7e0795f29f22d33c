/** What the commands that change the archive share. */
import type { Upkeep } from "@downlink/protocol";
import { counted } from "@downlink/views/format";
import type { Line } from "@downlink/views/lines";
import type { ApiClient, Query } from "../api/client.ts";
import { type FilterFlags, filterQuery } from "../filters.ts";
import type { ReportFlags } from "../report.ts";
import { agrees, canAsk } from "../terminal/ask.ts";
import { stderr, stdout } from "../terminal/streams.ts";

export interface ChangeFlags extends ReportFlags, FilterFlags {
  yes?: boolean;
}

/** An empty filter, as an unset shell variable gives, must not count as none. */
export function strictFilters(flags: FilterFlags, more: Query = {}): Query {
  const filters = { ...filterQuery(flags), ...more };
  const [empty] = Object.entries(filters).find(([, value]) => value === "") ?? [];
  if (empty) throw new Error(`--${empty.replace("_", "-")} is empty.`);
  return filters;
}

/** For people, also where stdout is kept for JSON. */
export function tell({ json }: ReportFlags, ...lines: Line[]): void {
  (json ? stderr : stdout).print(...lines);
}

export function conclude({ json }: ReportFlags, result: object, ...lines: Line[]): void {
  stdout.print(...(json ? [JSON.stringify(result)] : lines));
}

export async function confirm({ yes }: ChangeFlags, question: string): Promise<void> {
  if (yes) return;
  if (!canAsk()) throw new Error("Nothing has changed. Add --yes to confirm, or run this in a terminal.");
  if (!(await agrees(question))) throw new Error("Nothing has changed.");
}

export async function untilIndexFollows(client: ApiClient): Promise<void> {
  stderr.status("Updating the index");
  for (;;) {
    const { files, done } = await client.get<Upkeep>("/api/upkeep");
    if (done) return stderr.clearStatus();
    stderr.status(
      files > 0 ? `Updating the index: ${counted(files, "file")} left` : "Clearing the index of what was removed",
    );
  }
}
