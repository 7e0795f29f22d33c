import {
  inventoryReplySchema,
  inventoryRequestSchema,
  recallListRequestSchema,
  recallPushSchema,
  recallSessionRequestSchema,
  recallSessionSchema,
  recallStatsRequestSchema,
  recallStatsSchema,
  sessionItemSchema,
  sessionListSchema,
  syncResultSchema,
} from "@downlink/protocol";
import { bodyParts } from "../http/body.ts";
import { type Api, streamed } from "../http/routing.ts";
import type { Services } from "../services.ts";
import { listSessions } from "../sessions/list.ts";
import { takeInventory } from "./inventory.ts";
import { MAX_PUSH_BYTES, recallPush } from "./push.ts";
import { recallSession } from "./session.ts";
import { recallStats } from "./stats.ts";
import { syncLocal } from "./sync.ts";
import { resolveWindow, windowHeader } from "./window.ts";

export function recallRoutes(api: Api, services: Services): void {
  const db = services.database.foreground;

  api.get(
    "/api/sessions",
    {
      summary: "List sessions, of the last 30 days unless told otherwise",
      description:
        "The headers X-Window, X-Total-Count and X-Next-Offset say which period applied and how to go on. " +
        "The current session of a folder is `folder=PATH&sort=active&limit=1&include_empty=true`.",
      query: recallListRequestSchema,
      lenient: true,
      reply: sessionItemSchema.array().or(sessionListSchema),
    },
    async ({ viewer, query, context }) => {
      const window = resolveWindow(query);
      const list = await listSessions(services, viewer, { ...query, ...window });
      context.header("x-window", windowHeader(window));
      context.header("x-total-count", String(list.total));
      context.header("x-next-offset", list.next_offset?.toString());
      return query.envelope ? list : list.sessions;
    },
  );

  api.get(
    "/api/sessions/stats",
    { summary: "Totals over a window", query: recallStatsRequestSchema, lenient: true, reply: recallStatsSchema },
    ({ viewer, query, context }) => {
      const window = resolveWindow(query);
      context.header("x-window", windowHeader(window));
      return recallStats(db, viewer, { ...query, ...window });
    },
  );

  // After /stats, which would else be taken for an id.
  api.get(
    "/api/sessions/:id",
    {
      summary: "One session, with its prompts",
      query: recallSessionRequestSchema,
      lenient: true,
      reply: recallSessionSchema,
    },
    async ({ viewer, params, query }) =>
      streamed(await recallSession(db, viewer, params.id, query), "application/json"),
  );

  api.post(
    "/api/sessions/push",
    {
      summary: "Archive Claude Code transcripts that are not masked yet",
      description: "The server masks them before it stores. `downlink push` masks first, and sends much less.",
      scope: "push",
      accepts: { type: "application/json", schema: recallPushSchema },
      lenient: true,
      reply: syncResultSchema,
    },
    ({ viewer, context }) => recallPush(services, viewer, bodyParts(context, MAX_PUSH_BYTES)),
  );

  api.post(
    "/api/sessions/inventory",
    {
      summary: "Ask which transcripts to push, and from where",
      scope: "push",
      body: inventoryRequestSchema,
      lenient: true,
      reply: inventoryReplySchema,
    },
    ({ viewer, body }) => takeInventory(services.database.background, viewer, body),
  );

  api.post(
    "/api/sessions/sync",
    { summary: "Archive the server's own machine now", scope: "push", lenient: true, reply: syncResultSchema },
    ({ viewer }) => syncLocal(services, viewer),
  );
}
