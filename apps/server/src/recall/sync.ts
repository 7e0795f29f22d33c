import type { SyncResult } from "@downlink/protocol";
import { LOCAL_MACHINE } from "@downlink/protocol/limits";
import type { Viewer } from "../access/tokens.ts";
import { untilSearchable } from "../archive/until-searchable.ts";
import { Refusal } from "../runtime/errors.ts";
import type { Services } from "../services.ts";

/** Archives the server's own machine now. It counts files, so those of subagents too. */
export async function syncLocal(services: Services, viewer: Viewer): Promise<SyncResult> {
  const { local } = services;
  if (!local) {
    throw new Refusal(
      409,
      "This server runs with --no-local, so it has no machine to scan: run downlink push on yours",
    );
  }
  if (local.ownerId !== viewer.id) {
    throw new Refusal(403, "Only its owner may scan the server's own machine: run downlink push on yours");
  }
  const { files, failures } = await local.pushNow();
  await untilSearchable(services, viewer, LOCAL_MACHINE);
  return {
    sessionsScanned: files.scanned,
    sessionsIngested: files.new,
    sessionsUpdated: files.updated,
    sessionsSkipped: files.unchanged,
    errors: failures.map(({ path, cause }) => `${path}: ${cause}`),
  };
}
