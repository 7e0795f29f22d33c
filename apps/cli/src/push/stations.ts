import type { Station } from "@downlink/protocol";
import { ENVELOPE_TYPE, sealEnvelope } from "@downlink/protocol/envelope";
import type { ApiClient } from "../api/client.ts";

export function httpStation(client: ApiClient): Station {
  return {
    url: client.url,
    survey: (request) => client.post("/api/push/survey", request),
    cursors: (request) => client.post("/api/push/cursors", request),
    append: (manifest, packed) => client.postBytes("/api/push/frames", ENVELOPE_TYPE, sealEnvelope(manifest, packed)),
    conclude: (outcome) => client.post("/api/push/outcome", outcome),
  };
}

/** Stands in for a server that cannot be reached. */
export const EMPTY_STATION: Station = {
  survey: async ({ stamps }) => ({ stale: [...stamps.keys()] }),
  cursors: async () => ({ cursors: [] }),
  append: () => Promise.reject(new Error("There is no server to send to.")),
  conclude: async (outcome) => outcome,
};
