import { setTimeout as sleep } from "node:timers/promises";
import { configFolder } from "@downlink/protocol/local-server";
import { push } from "@downlink/satellite";
import { counted } from "@downlink/views/format";
import { plainText } from "@downlink/views/printable";
import { ApiClient } from "../api/client.ts";
import { resolveConnection } from "../connection.ts";
import { identifyMachine } from "../machine.ts";
import { chooseRoots } from "../push/roots.ts";
import { httpStation } from "../push/stations.ts";
import { describePush } from "../push/summary.ts";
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
  const connection = resolveConnection(target.server);
  const client = new ApiClient(connection);
  const machine = identifyMachine(target.machine, connection);
  const roots = chooseRoots({});
  const report = await push({ station: httpStation(client), machine, roots, configFolder: configFolder() });
  const { failed } = await waitUntilIndexed(client, machine);

  const seconds = (performance.now() - started) / 1000;
  const summary = describePush(report, { url: connection.url, machine, roots, seconds }).map(plainText).join("\n");
  const failures = report.failures.length + failed.length;
  if (failures > 0)
    throw new Error(`${summary}\n${counted(failures, "file")} failed: \`downlink push --wait\` says why.`);
  return summary;
}
