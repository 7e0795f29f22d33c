import { z } from "zod";
import { text } from "./parameters.ts";
import { frameSchema, sourceSchema } from "./push.ts";
import { sessionFiltersSchema } from "./search.ts";

export const sessionFilesRequestSchema = sessionFiltersSchema.pick({ user: true, machine: true });
export type SessionFilesRequest = z.infer<typeof sessionFilesRequestSchema>;

export const sessionFileRequestSchema = sessionFilesRequestSchema.extend({
  name: text.describe("As the list of the session's files gives it"),
});
export type SessionFileRequest = z.infer<typeof sessionFileRequestSchema>;

const sessionFileSchema = sourceSchema.pick({ name: true, role: true }).extend({
  size: z.int(),
  masks: z.int().describe("How many spans are masked"),
  parts: z.array(frameSchema.pick({ length: true, hash: true })).describe("All of the file, in order"),
});
export type SessionFile = z.infer<typeof sessionFileSchema>;

export const sessionFilesSchema = z.object({
  session: z.object({ id: z.string(), agent: z.string(), user: z.string(), machine: z.string() }),
  files: z.array(sessionFileSchema),
});
export type SessionFiles = z.infer<typeof sessionFilesSchema>;
