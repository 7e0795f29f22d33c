import { setTimeout as sleep } from "node:timers/promises";
import { push } from "@downlink/satellite";
import { counted } from "@downlink/views/format";
import { plainText } from "@downlink/views/printable";
import { describePush } from "../push/summary.ts";
import { resolveTarget } from "../push/target.ts";
import { waitUntilIndexed } from "../push/wait.ts";

/** Below the minute after which MCP clients commonly give up. */
const PATIENCE_MS = 45_000;
const STILL_GOING = "The push is still going, in the background. ingest_status shows how far it is.";

export interface PushTarget {
  server?: string;
  machine?: string;
}

export function pushNow(target: PushTarget): Promise<string> {
  return Promise.race([pushAndWait(target), sleep(PATIENCE_MS, STILL_GOING, { ref: false })]);
}

async function pushAndWait(target: PushTarget): Promise<string> {
  const started = performance.now();
  const { connection, client, options } = resolveTarget(target);
  const { machine, roots } = options;
  const report = await push({ ...options, insist: true });
  const { failed } = await waitUntilIndexed(client, machine);

  const seconds = (performance.now() - started) / 1000;
  const summary = describePush(report, { url: connection.url, machine, roots, seconds }).map(plainText).join("\n");
  const failures = report.failures.length + failed.length;
  if (failures > 0)
    throw new Error(`${summary}\n${counted(failures, "file")} failed: \`downlink push --wait\` says why.`);
  return summary;
}
