import { statisticsRequestSchema, statisticsSchema } from "@downlink/protocol";
import type { Api } from "../http/routing.ts";
import type { Services } from "../services.ts";
import { statistics } from "./statistics.ts";

export function statisticsRoutes(api: Api, { database }: Services): void {
  api.get(
    "/api/stats",
    {
      summary: "Sessions, messages, tokens, tool calls and storage, by one property",
      query: statisticsRequestSchema,
      reply: statisticsSchema,
    },
    ({ viewer, query }) => statistics(database.foreground, viewer, query),
  );
}
