import type { BlameReply } from "@downlink/protocol";
import { blameNotes, blameView } from "@downlink/views/provenance";
import { Command } from "commander";
import { addPeriod, addSessionFilters, allOption } from "../filters.ts";
import { addFindingOptions, type FindingFlags, printFindings } from "../search/findings.ts";
import { locate } from "../search/locate.ts";

interface BlameFlags extends FindingFlags {
  changed?: boolean;
  perSession?: string;
}

const EXAMPLES = `
Examples:
  downlink blame src/cart.ts                          in any clone or worktree, on any machine
  downlink blame src/cart.ts --changed --since 30d
  downlink blame src/cart.ts --repo github.com/acme/shop

The file may have been deleted. Outside a repository, any path that ends so is found.`;

export function blameCommand(): Command {
  const command = new Command("blame")
    .description("List the sessions that read or changed a file, with the prompts that led to it")
    .argument("<path>", "the file")
    .option("-c, --changed", "leave out reads")
    .option("--per-session <count>", "the most turns to show of one session (default: 3)");
  addFindingOptions(command, "sessions", 10).addOption(allOption());
  return addPeriod(addSessionFilters(command)).addHelpText("after", EXAMPLES).action(runBlame);
}

async function runBlame(typed: string, flags: BlameFlags): Promise<void> {
  const { path, repository } = await locate(typed, flags);
  await printFindings<BlameReply>(flags, {
    route: "/api/blame",
    query: { path, changed: flags.changed, per_session: flags.perSession },
    repository,
    view: blameView,
    notes: blameNotes,
    advice: "Read on: downlink show SESSION --turn N",
  });
}
