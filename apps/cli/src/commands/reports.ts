/** The commands that print one table. */
import { GROUPINGS } from "@downlink/protocol/groupings";
import { statusView } from "@downlink/views/machines";
import { statisticsView } from "@downlink/views/statistics";
import { type Command, Option } from "commander";
import { runMachines } from "../completeness/run-machines.ts";
import { addSelection, type FilterFlags, filterQuery } from "../filters.ts";
import { type ReportFlags, report, reportCommand } from "../report.ts";

type StatsFlags = ReportFlags & FilterFlags & { by: string; limit?: string; branch?: string; model?: string };

const STATS_EXAMPLES = `
Examples:
  downlink stats                         every project, of all time
  downlink stats --by day --since 2w
  downlink stats --by model --folder .   this folder's sessions

What was pushed twice, or copied by a fork, counts once. Days are in UTC.`;

const MACHINES_EXAMPLES = `
Examples:
  downlink machines            yours, and those with sessions that you may read
  downlink machines --status   did everything arrive, and is it searchable?

An admin sees everyone's: idle (nothing left behind), behind (pushes fail or do not end), or silent (for three days).`;

export function statsCommand(): Command {
  const command = reportCommand("stats", "Count sessions, messages, tool calls, tokens and storage")
    .addOption(new Option("-b, --by <property>", "a row for each").choices(GROUPINGS).default("project"))
    .option("-n, --limit <count>", "the most rows to show (default: 50)");
  return addSelection(command)
    .addHelpText("after", STATS_EXAMPLES)
    .action((flags: StatsFlags) => {
      const { by, limit, branch, model } = flags;
      const query = { ...filterQuery(flags), by, limit, branch, model };
      return report(flags, (client) => client.get("/api/stats", query), statisticsView);
    });
}

export function machinesCommand(): Command {
  return reportCommand("machines", "List machines, and when each last pushed")
    .option("--status", "what your own have archived, and what of it is not searchable")
    .addHelpText("after", MACHINES_EXAMPLES)
    .action((flags: ReportFlags & { status?: boolean }) =>
      flags.status ? report(flags, (client) => client.get("/api/status"), statusView) : runMachines(flags),
    );
}
