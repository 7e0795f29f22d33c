import { SMALL_MODEL } from "../constants.ts";
import type { Random } from "../random.ts";
import type { Transcript } from "../transcript.ts";
import type { Project, Story } from "./story.ts";

export interface Stage {
  session: Transcript;
  project: Project;
  story: Story;
  random: Random;
}

/** Finds the cause and changes nothing. */
export function triage(stage: Stage): void {
  const { session, story, random } = stage;
  const request = random.pick(["Find the cause, but don't change anything yet.", "What is going on?", "Any idea why?"]);
  session.prompt(`${story.report} ${request} The ticket is ${story.issue}.`).think(story.hunch);
  findCallers(stage);
  session
    .read(story.file, story.source)
    .reply(`${story.cause}\n\nThe place to look is \`${story.symbol}\` in \`${story.file}\`.`)
    .prompt(random.pick(["Put that on the ticket, please.", `Write it up in ${story.issue} for whoever picks it up.`]))
    .tool("mcp__tracker__add_comment", { issue: story.issue, body: story.cause }, `Comment added to ${story.issue}`)
    .reply(`${story.issue} now has the analysis.`)
    .title(`Triage: ${story.title}`);
}

/** Reproduces the fault, settles on a fix and opens a pull request. */
export function fix(stage: Stage): void {
  const { session, project, story, random } = stage;
  const tests = random.int(40, 220);
  session
    .prompt(`${random.pick(["Please fix", "Let's take", "Next up is"])} ${story.issue}. ${story.report}`)
    .reply(random.pick(["I'll reproduce it first.", "Let me see it fail before I change anything."]))
    .bash(project.testCommand, project.failed(story.test, story.failure, tests), { error: true, ticks: 2 })
    .think(story.hunch)
    .read(story.file, story.source)
    .reply(story.cause)
    .prompt(story.objection)
    .reply(story.decision)
    .prompt(random.pick(["Agreed, go ahead.", "Makes sense. Do it.", "OK, you've convinced me."]))
    .bash(`git switch -c ${story.branch}`, `Switched to a new branch '${story.branch}'`)
    .switchBranch(story.branch)
    .edit(story.file, story.before, story.after, { original: story.source })
    .queued(random.pick(["Open a pull request when it's green.", `Mention ${story.issue} in the pull request.`]))
    .bash(project.testCommand, project.passed(story.test, tests));
  if (random.chance(0.25)) session.compact(`Working on ${story.issue}. ${story.file} is fixed and the tests pass.`);
  session
    .bash(`git commit -am "Fix ${story.issue}" && gh pr create --fill`, pullRequestUrl(stage))
    .reply(`\`${story.test}\` passes now. The fix is in #${story.pullRequest}: ${pullRequestUrl(stage)}`)
    .title(story.title);
}

/** Reviews the fix's pull request. */
export function review(stage: Stage): void {
  const { session, project, story, random } = stage;
  const diff = `--- a/${story.file}\n+++ b/${story.file}\n-${story.before}\n+${story.after.replaceAll("\n", "\n+")}`;
  session
    .switchBranch(story.branch)
    .command("review", pullRequestUrl(stage))
    .injected("Read the pull request, run its tests, and report anything that could break in production.")
    .bash(`gh pr view ${story.pullRequest}`, `${story.title}\nCloses ${story.issue}\n\n${story.cause}`)
    .bash(`gh pr diff ${story.pullRequest}`, diff);
  findCallers(stage);
  session
    .bash(project.testCommand, project.passed(story.test, random.int(40, 220)))
    .reply(`The change to \`${story.symbol}\` is correct, and a test covers it. One thing remains:\n\n- ${story.risk}`)
    .prompt(random.pick(["Approve it and note that as a follow-up.", "Not a blocker. Approve, with that comment."]))
    .bash(`gh pr review ${story.pullRequest} --approve --body "${story.risk}"`, "✓ Approved")
    .reply(`Approved #${story.pullRequest}, with the follow-up in the review.`)
    .title(`Review #${story.pullRequest}: ${story.title}`);
}

/** What a fork of a session goes on to ask. */
export function secondThoughts({ session, story }: Stage): void {
  session
    .prompt(`Suppose ${story.issue} is fixed in the obvious way. What could still go wrong?`)
    .reply(story.risk)
    .title(`Remaining risks of ${story.issue}`);
}

/** Prints a token, as a careless command does. */
export function leakSecret(session: Transcript, secret: string): void {
  session
    .prompt("Unrelated, but why does gh say that I'm not allowed to run workflows?")
    .bash("env | grep GITHUB", `GITHUB_TOKEN=${secret}\nGITHUB_OWNER=acme`)
    .reply("A token in your environment overrides your login, and it lacks the workflow scope. Unset and rotate it.");
}

/** Fetches a log so long that it goes to a side file, with the one line that matters at its end. */
export function readLongLog({ session, project, random }: Stage): void {
  const lines = Array.from(
    { length: 900 },
    () => `level=info request_id=${random.hex(12)} status=200 duration_ms=${random.int(4, 180)}`,
  );
  session
    .prompt("While you're here, is there anything odd in the staging log?")
    .sideFile(
      `kubectl logs deploy/${project.name}`,
      `${lines.join("\n")}\nlevel=warn msg="disk quota nearly exhausted"`,
    )
    .reply("Every request succeeded. The only warning is the very last line, about the volume filling up.");
}

function findCallers({ session, project, story, random }: Stage): void {
  const files = [story.file, random.pick(project.callers)];
  const report = `\`${story.symbol}\` is defined in ${files[0]}, and only ${files[1]} refers to it.`;
  const search = (sub: Transcript) =>
    sub
      .tool("Grep", { pattern: story.symbol }, `Found 2 files\n${files.join("\n")}`)
      .reply(report, { model: SMALL_MODEL });
  session.subagent(`Find everything that depends on ${story.symbol}.`, search, { report });
}

function pullRequestUrl({ project, story }: Stage): string {
  return `https://github.com/acme/${project.name}/pull/${story.pullRequest}`;
}
