import { type Command, Option } from "commander";
import { runSanitize, VALUE_VARIABLE } from "../erasure/run-sanitize.ts";
import { addPeriod } from "../filters.ts";
import { reportCommand } from "../report.ts";
import { addManagedFilters, yesOption } from "./erasure.ts";

const EXAMPLES = `
Examples:
  downlink sanitize                                  what would today's rules mask?
  downlink sanitize --value                          where is this secret, and who opened those sessions?
  downlink sanitize --value --apply --yes < key.txt  mask it, also in later pushes
  downlink sanitize --project shop --since 30d --apply --drop

It covers your own sessions; for an admin, everyone's. No value is ever printed.`;

export function sanitizeCommand(): Command {
  const command = reportCommand("sanitize", "Find secrets in the archive, and mask them")
    .option("--value", `look for one value, read from ${VALUE_VARIABLE}, else stdin or a hidden prompt`)
    .option("--apply", "mask what is found; without it nothing changes")
    .addOption(new Option("--drop", "with --apply: blank the whole text around each find"))
    .addOption(yesOption())
    // Commander's own refusals would print the value, or not say what to do.
    .argument("[refused...]")
    .usage("[options]")
    .allowUnknownOption();
  return addPeriod(addManagedFilters(command)).addHelpText("after", EXAMPLES).action(runSanitize);
}
