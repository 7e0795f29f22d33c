import { sanitizeRequestSchema, sanitizeStepSchema } from "@downlink/protocol";
import { FULL_USE, requireScope } from "../access/scopes.ts";
import type { Api } from "../http/routing.ts";
import type { Services } from "../services.ts";
import { sanitizeStep } from "./sanitize.ts";

export function leakRoutes(api: Api, services: Services): void {
  api.post(
    "/api/sanitize",
    {
      summary: "Look for secrets in the archive, or mask them",
      description: "Each request takes one step. Repeat it with `next` as the cursor, until that is null.",
      scope: "read",
      body: sanitizeRequestSchema,
      reply: sanitizeStepSchema,
    },
    ({ viewer, body }) => {
      if (body.apply) requireScope(viewer, FULL_USE);
      return sanitizeStep(services, viewer, body);
    },
  );
}
