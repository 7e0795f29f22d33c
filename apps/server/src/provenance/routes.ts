import { blameReplySchema, blameRequestSchema, timelineReplySchema, timelineRequestSchema } from "@downlink/protocol";
import type { Api } from "../http/routing.ts";
import type { Services } from "../services.ts";
import { blame } from "./blame.ts";
import { timeline } from "./timeline.ts";

export function provenanceRoutes(api: Api, services: Services): void {
  api.get(
    "/api/blame",
    { summary: "The sessions that read or changed a file", query: blameRequestSchema, reply: blameReplySchema },
    ({ viewer, query }) => blame(services, viewer, query),
  );
  api.get(
    "/api/issues/timeline",
    { summary: "The turns that mention an issue", query: timelineRequestSchema, reply: timelineReplySchema },
    ({ viewer, query }) => timeline(services, viewer, query),
  );
}
