import type { SecretRule } from "@downlink/protocol";
import { addedRuleView, removedRuleView, secretRulesView, trialView } from "@downlink/views/secret-rules";
import { Command } from "commander";
import { type ReportFlags, report, reportCommand } from "../report.ts";

const RULES = "/api/admin/secrets";
const pathOf = (name: string) => `${RULES}/${encodeURIComponent(name)}`;

const EXAMPLES = String.raw`
Examples:
  downlink admin secrets try --pattern 'acme_[a-z0-9]{32}' < deploy.log
  downlink admin secrets add acme-key 'acme_[a-z0-9]{32}'
  downlink admin secrets add door-pin 'door pin (?P<secret>\d{6})'   masks the group alone
  downlink admin secrets allow demo-password hunter2
  downlink admin secrets remove acme-key

Patterns are in RE2's syntax. Every machine that pushes receives the rules: put no real secret in one.`;

export function secretsCommand(): Command {
  const add = (kind: SecretRule["kind"]) => (name: string, value: string, flags: ReportFlags) =>
    report(flags, (client) => client.put(pathOf(name), { kind, value }), addedRuleView);

  const commands = [
    reportCommand("list", "List the team's patterns and allowed values").action((flags: ReportFlags) =>
      report(flags, (client) => client.get(RULES), secretRulesView),
    ),
    reportCommand("add", "Mask whatever a regular expression matches")
      .arguments("<name> <pattern>")
      .action(add("pattern")),
    reportCommand("allow", "Never mask this exact value").arguments("<name> <value>").action(add("allowed")),
    reportCommand("remove", "Remove a pattern or an allowed value")
      .argument("<name>")
      .action((name: string, flags: ReportFlags) =>
        report(flags, (client) => client.delete(pathOf(name)), removedRuleView),
      ),
    reportCommand("try", "Show how a text would be masked. The text stays on this machine")
      .argument("[text]", "default: standard input")
      .option("--pattern <pattern>", "one more pattern, which is not saved")
      .action(async (text: string | undefined, flags: ReportFlags & { pattern?: string }) => {
        const { tryMasking } = await import("../try-masking.ts");
        await report(flags, async (client) => tryMasking(await client.get(RULES), flags.pattern, text), trialView);
      }),
  ];
  const secrets = new Command("secrets").description("Add to what is masked, or exempt a value");
  for (const command of commands) secrets.addCommand(command.addHelpText("after", EXAMPLES));
  return secrets.addHelpText("after", EXAMPLES);
}
