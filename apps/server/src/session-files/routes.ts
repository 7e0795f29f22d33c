import { sessionFileRequestSchema, sessionFilesRequestSchema, sessionFilesSchema } from "@downlink/protocol";
import { sourceBytes } from "../archive/raw.ts";
import { type Api, streamed } from "../http/routing.ts";
import type { Services } from "../services.ts";
import { findFile, listFiles } from "./files.ts";

const BYTES = "application/octet-stream";

export function sessionFileRoutes(api: Api, { database: { foreground: db } }: Services): void {
  api.get(
    "/api/sessions/:id/files",
    {
      summary: "A session's transcripts, meta files and side files, with their hashes",
      query: sessionFilesRequestSchema,
      reply: sessionFilesSchema,
    },
    ({ viewer, params, query }) => listFiles(db, viewer, params.id, query),
  );

  api.get(
    "/api/sessions/:id/file",
    { summary: "One of a session's files, as stored", query: sessionFileRequestSchema, produces: BYTES },
    async ({ viewer, params, query }) => {
      const source = await findFile(db, viewer, params.id, query);
      return streamed(sourceBytes(db, source), BYTES, { "content-length": String(source.size) });
    },
  );
}
