import { setFlagsFromString } from "node:v8";
import type { Machine } from "@downlink/protocol";
import { configFolder } from "@downlink/protocol/local-server";
import { type PushOptions, type PushReport, push } from "@downlink/satellite";
import { counted, formatSeconds } from "@downlink/views/format";
import { ApiClient } from "../api/client.ts";
import { UnreachableError } from "../api/errors.ts";
import { resolveConnection } from "../connection.ts";
import { identifyMachine } from "../machine.ts";
import { stderr, stdout, warn } from "../terminal/streams.ts";
import { progressLine } from "./progress.ts";
import { chooseRoots } from "./roots.ts";
import { EMPTY_STATION, httpStation } from "./stations.ts";
import { describeProjects, describePush } from "./summary.ts";
import { askTeamView, describeTeamView } from "./team-view.ts";
import { waitUntilIndexed } from "./wait.ts";

export interface PushFlags {
  machine?: string;
  server?: string;
  claudeDir?: string;
  dryRun?: boolean;
  wait?: boolean;
  verbose?: boolean;
}

export async function runPush(flags: PushFlags): Promise<void> {
  // The heap is tiny beside the bytes that pass through, so V8 would collect it whole several times a second.
  if (!process.versions.bun) setFlagsFromString("--heap-growing-percent=300");
  const { dryRun, verbose } = flags;
  const roots = chooseRoots(flags);
  const connection = resolveConnection(flags.server);
  const machine = identifyMachine(flags.machine, connection);
  const talkative = verbose || dryRun || process.stdout.isTTY;
  const client = new ApiClient(connection, {
    onRetry(error, delayMs) {
      const notice = `Trying again in ${formatSeconds(delayMs / 1000)}. ${error.message}`;
      if (verbose) stderr.print(notice);
      else stderr.status(notice);
    },
  });

  const started = performance.now();
  const elapsed = () => (performance.now() - started) / 1000;
  stderr.status("Looking for transcripts");
  const report = await (dryRun ? rehearse : push)({
    station: httpStation(client),
    machine,
    roots,
    configFolder: configFolder(),
    dryRun,
    onProgress: (progress) => stderr.status(progressLine(progress, elapsed())),
  });
  stderr.clearStatus();
  if (verbose || dryRun) stdout.print(...describeProjects(report));
  if (talkative)
    stdout.print(...describePush(report, { url: connection.url, machine, roots, dryRun, seconds: elapsed() }));
  if (talkative) await tellTeamView(client, machine, report, dryRun);
  const problems = listFailures(report.failures, "not archived");

  if (flags.wait) {
    const { failed, oversized } = await waitUntilIndexed(client, machine);
    for (const { path, lines } of oversized) warn(`${path}: ${counted(lines, "line")} archived but too long to index`);
    const failures = failed.map(({ path, error }) => ({ path, cause: error }));
    problems.push(...listFailures(failures, "archived but not indexed"));
    if (talkative && failed.length === 0) stdout.print(`Searchable after ${formatSeconds(elapsed())}.`);
  }
  if (problems.length > 0) throw new Error(problems.join("; "));
}

async function rehearse(options: PushOptions): Promise<PushReport> {
  try {
    return await push(options);
  } catch (error) {
    if (!(error instanceof UnreachableError)) throw error;
    warn(`${error.message} Counting everything as new.`);
    return push({ ...options, station: EMPTY_STATION });
  }
}

async function tellTeamView(client: ApiClient, machine: Machine, report: PushReport, dryRun?: boolean): Promise<void> {
  try {
    stdout.print(...describeTeamView(await askTeamView(client, machine, report), report, dryRun));
  } catch (error) {
    if (!(error instanceof UnreachableError)) throw error;
    warn("Only the server can tell what the team sees.");
  }
}

/** Prints each failure, and gives the sentence that sums them up, where there are any. */
function listFailures(failures: PushReport["failures"], state: string): string[] {
  stderr.print(...failures.map(({ path, cause }) => `${path}: ${cause}`));
  return failures.length > 0 ? [`${counted(failures.length, "path")} ${state}`] : [];
}
