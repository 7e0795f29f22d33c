import { LOCAL_MACHINE } from "@downlink/protocol/limits";
import { PUSH_TOOL } from "@downlink/protocol/mcp";
import { counted } from "@downlink/views/format";
import { backlogNotes } from "@downlink/views/recalled";
import { z } from "zod";
import { machineBacklog } from "../../archive/queue.ts";
import { Refusal } from "../../runtime/errors.ts";
import { defineTool } from "../tool.ts";

const WAIT_MS = 20_000;

export const pushTool = defineTool({
  name: PUSH_TOOL,
  description: "Archive this machine's newest transcripts now, with secrets masked, so that they can be found.",
  input: z.object({}),
  writes: true,
  scope: "push",
  async run(_, { services: { local, indexer, database }, viewer }) {
    if (local?.ownerId !== viewer.id) {
      throw new Refusal(409, "The server cannot reach your machine's files. Run `downlink push --wait` there.");
    }
    const { sessions, failures } = await local.pushNow();
    const backlog = await indexer.waitFor(
      () => machineBacklog(database.foreground, viewer, LOCAL_MACHINE),
      ({ files }) => files === 0,
      WAIT_MS,
    );
    return {
      recalled: failures.map(({ path, cause }) => `Not archived: ${path}: ${cause}`),
      notes: [
        `Synced the server's own machine: ${counted(sessions, "session")} had changed.`,
        "For any other machine, run `downlink push --wait` there.",
        ...backlogNotes(backlog),
      ],
    };
  },
});
