import { searchReplySchema, searchRequestSchema } from "@downlink/protocol";
import type { Api } from "../http/routing.ts";
import type { Services } from "../services.ts";
import { search } from "./search.ts";

export function searchRoutes(api: Api, services: Services): void {
  api.get(
    "/api/search",
    { summary: "Search all text that you may read", query: searchRequestSchema, reply: searchReplySchema },
    ({ viewer, query }) => search(services, viewer, query),
  );
}
