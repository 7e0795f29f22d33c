import type { Machine, MachineBacklog } from "@downlink/protocol";
import { counted, formatBytes } from "@downlink/views/format";
import type { ApiClient } from "../api/client.ts";
import { stderr } from "../terminal/streams.ts";

/** The first request returns at once, for something to show. The server holds the later ones while there is work. */
export async function waitUntilIndexed(client: ApiClient, machine: Machine): Promise<MachineBacklog> {
  const ask = (wait?: true) => client.get<MachineBacklog>("/api/push/backlog", { machine: machine.id, wait });
  let backlog = await ask();
  while (backlog.files > 0 && !backlog.paused) {
    stderr.status(`Indexing ${counted(backlog.files, "file")} (${formatBytes(backlog.bytes)})`);
    backlog = await ask(true);
  }
  stderr.clearStatus();
  if (backlog.files > 0)
    throw new Error(
      `All is archived, but an admin has paused the indexer: ${counted(backlog.files, "file")} not yet searchable.`,
    );
  return backlog;
}
