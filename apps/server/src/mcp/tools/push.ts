import { LOCAL_MACHINE } from "@downlink/protocol/limits";
import { PUSH_TOOL } from "@downlink/protocol/mcp";
import { counted } from "@downlink/views/format";
import { backlogNotes } from "@downlink/views/recalled";
import { z } from "zod";
import { untilSearchable } from "../../archive/until-searchable.ts";
import { Refusal } from "../../runtime/errors.ts";
import { defineTool } from "../tool.ts";

export const pushTool = defineTool({
  name: PUSH_TOOL,
  description: "Archive this machine's newest transcripts now, with secrets masked, so that they can be found.",
  input: z.object({}),
  writes: true,
  scope: "push",
  async run(_, { services, viewer }) {
    const { local } = services;
    if (local?.ownerId !== viewer.id) {
      throw new Refusal(409, "The server cannot reach your machine's files. Run `downlink push --wait` there.");
    }
    const { sessions, failures } = await local.pushNow();
    const backlog = await untilSearchable(services, viewer, LOCAL_MACHINE);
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
