/** What the team may read. Each of these prints the state that it leaves. */
import type { ProjectChoice, Sharing } from "@downlink/protocol";
import { sharingView } from "@downlink/views/sharing";
import type { Command } from "commander";
import type { ApiClient } from "../api/client.ts";
import { type ReportFlags, report, reportCommand } from "../report.ts";
import { projectPattern, rulePattern } from "../sharing/pattern.ts";

type Flags = ReportFlags & { everything?: boolean; session?: string; remove?: boolean };
type Request = (client: ApiClient, given: string | undefined, flags: Flags) => Promise<Sharing>;

const SHARING_HELP = `
Examples:
  downlink sharing                               the rules, and what the team sees of yours
  downlink sharing accept 'github.com/acme/*'
  downlink sharing reset ~/code/shop             undo your share or hide

A session is private until all the repositories that it entered are shared. Hiding wins.`;

const choiceHelp = (verb: string) => `
Examples:
  downlink ${verb}                        the repository that you are in
  downlink ${verb} github.com/acme/shop
  downlink ${verb} ~/notes                a folder and all below it
  downlink ${verb} --session 3f2a91c0

It holds for past and future sessions, until downlink sharing reset.`;

const RULE_HELP = `
Examples:
  downlink admin share 'github.com/acme/*'
  downlink admin share --everything
  downlink admin unshare 'github.com/acme/*'

A rule reaches a person's sessions, yours too, once they accept it: downlink sharing accept.`;

const ALLOWLIST_HELP = `
Examples:
  downlink admin allowlist 'github.com/acme/*'
  downlink admin allowlist --remove 'github.com/acme/*'

While the list has entries, nothing else is pushed, nor any folder whose remote is unknown.`;

export function sharingCommands(): Command[] {
  const sharing = command("sharing", "See what the team may read, and accept its rules", (client) =>
    client.get("/api/sharing"),
  )
    .addHelpText("after", SHARING_HELP)
    .addCommand(consentCommand("accept", "Let a rule of the team share your sessions", true))
    .addCommand(consentCommand("withdraw", "Take back your acceptance of a rule", false))
    .addCommand(choiceCommand("reset", "Leave a project or a session to the rules again", "default"));
  return [
    sharing,
    choiceCommand("share", "Let the team read a project or a session", "share").addHelpText(
      "after",
      choiceHelp("share"),
    ),
    choiceCommand("hide", "Keep a project or a session from the team", "hide").addHelpText("after", choiceHelp("hide")),
  ];
}

export function teamRuleCommands(): Command[] {
  const rules = "/api/admin/sharing-rules";
  const allowlist = "/api/admin/allowlist";
  return [
    ruleCommand("share", "Offer everyone a rule that shares sessions", (client, pattern) =>
      client.put(rules, { pattern }),
    ).addHelpText("after", RULE_HELP),
    ruleCommand("unshare", "Remove a sharing rule", (client, pattern) => client.delete(rules, { pattern })).addHelpText(
      "after",
      RULE_HELP,
    ),
    command("allowlist", "Limit what anyone may push to some remotes", (client, pattern, { remove }) =>
      remove ? client.delete(allowlist, { pattern }) : client.put(allowlist, { pattern }),
    )
      .argument("<remote>", "it may end in *")
      .option("--remove", "take it off the list")
      .addHelpText("after", ALLOWLIST_HELP),
  ];
}

function consentCommand(name: string, description: string, accepted: boolean): Command {
  return ruleCommand(name, description, (client, pattern) =>
    client.put("/api/sharing/consent", { patterns: [pattern], accepted }),
  );
}

function ruleCommand(name: string, description: string, ask: (client: ApiClient, pattern: string) => Promise<Sharing>) {
  return command(name, description, (client, given, flags) => ask(client, rulePattern(given, flags)))
    .argument("[remote]", "it may end in *")
    .option("--everything", "the rule that covers every session");
}

function choiceCommand(name: string, description: string, choice: ProjectChoice["choice"]): Command {
  return command(name, description, async (client, given, { session }) => {
    if (session === undefined)
      return client.put("/api/sharing/project", { project: await projectPattern(given), choice });
    if (given !== undefined) throw new Error("Give either a project or --session.");
    return client.put("/api/sharing/session", { session, choice });
  })
    .argument("[project]", "a remote or a folder (default: the repository that you are in)")
    .option("--session <id>", "one of your sessions instead");
}

function command(name: string, description: string, ask: Request): Command {
  const made = reportCommand(name, description);
  return made.action(() => {
    // `sharing` takes --json and --server for itself, also where they follow a subcommand.
    const flags = made.optsWithGlobals<Flags>();
    return report(flags, (client) => ask(client, made.args[0], flags), sharingView);
  });
}
