import { recallStatsRequestSchema, recallStatsSchema } from "@downlink/protocol";
import type { Api } from "../http/routing.ts";
import type { Services } from "../services.ts";
import { recallStats } from "./stats.ts";
import { resolveWindow, windowHeader } from "./window.ts";

export function recallRoutes(api: Api, services: Services): void {
  const db = services.database.foreground;

  api.get(
    "/api/sessions/stats",
    { summary: "Totals over a window", query: recallStatsRequestSchema, lenient: true, reply: recallStatsSchema },
    ({ viewer, query, context }) => {
      const window = resolveWindow(query);
      context.header("x-window", windowHeader(window));
      return recallStats(db, viewer, { ...query, ...window });
    },
  );
}
