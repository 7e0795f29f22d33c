import { auditReplySchema, auditRequestSchema } from "@downlink/protocol";
import type { Api } from "../http/routing.ts";
import type { Services } from "../services.ts";
import { listAudit } from "./list.ts";

export function auditRoutes(api: Api, { database }: Services): void {
  const shape = { query: auditRequestSchema, reply: auditReplySchema };

  api.get("/api/audit", { summary: "Who opened or changed your sessions", ...shape }, ({ viewer, query }) =>
    listAudit(database.foreground, query, viewer.id),
  );

  api.get(
    "/api/admin/audit",
    { summary: "The whole audit log. It names sessions by id alone", ...shape },
    ({ query }) => listAudit(database.foreground, query),
  );
}
