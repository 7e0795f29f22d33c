import type { Station } from "@downlink/protocol";
import type { Viewer } from "../access/tokens.ts";
import type { Services } from "../services.ts";
import { cursors, survey } from "./cursors.ts";
import { receive } from "./receive.ts";

/** The receiving end for one person's satellites, whether they come over HTTP or run in this process. */
export function stationFor({ database, indexer }: Services, viewer: Viewer): Station {
  return {
    survey: (request) => survey(database.foreground, viewer, request),
    cursors: (request) => cursors(database.foreground, viewer, request),
    async append(manifest, packed) {
      const reply = await receive(database.background, viewer, manifest, packed);
      indexer.wake();
      return reply;
    },
  };
}
