import {
  allowlistEntrySchema,
  consentSchema,
  forecastRequestSchema,
  forecastSchema,
  projectChoiceSchema,
  sessionChoiceSchema,
  sharingRuleSchema,
  sharingSchema,
} from "@downlink/protocol";
import { FULL_USE } from "../access/scopes.ts";
import type { Viewer } from "../access/tokens.ts";
import type { Api } from "../http/routing.ts";
import type { Services } from "../services.ts";
import { chooseForProject, chooseForSession, consent } from "./choices.ts";
import { describeSharing, forecast } from "./outlook.ts";
import { addPattern, removePattern } from "./team-rules.ts";

export function sharingRoutes(api: Api, { database }: Services): void {
  const db = database.foreground;
  const reply = sharingSchema;
  const after = (change: Promise<void>, viewer: Viewer) => change.then(() => describeSharing(db, viewer));

  api.get(
    "/api/sharing",
    { summary: "The team's rules, your choices, and what the team sees of yours", reply },
    ({ viewer }) => describeSharing(db, viewer),
  );

  api.put(
    "/api/sharing/consent",
    { summary: "Accept sharing rules, or withdraw from them", scope: FULL_USE, body: consentSchema, reply },
    ({ viewer, body }) => after(consent(db, viewer, body), viewer),
  );
  api.put(
    "/api/sharing/project",
    { summary: "Share or hide your sessions of a project", scope: FULL_USE, body: projectChoiceSchema, reply },
    ({ viewer, body }) => after(chooseForProject(db, viewer, body), viewer),
  );
  api.put(
    "/api/sharing/session",
    { summary: "Share or hide one of your sessions", scope: FULL_USE, body: sessionChoiceSchema, reply },
    ({ viewer, body }) => after(chooseForSession(db, viewer, body), viewer),
  );

  api.post(
    "/api/push/forecast",
    {
      summary: "Ask which sessions of a push the team sees",
      scope: "push",
      body: forecastRequestSchema,
      reply: forecastSchema,
    },
    ({ viewer, body }) => forecast(db, viewer, body),
  );

  for (const [path, list, schema, entry] of [
    ["/api/admin/sharing-rules", "sharing_rules", sharingRuleSchema, "a sharing rule, which each person may accept"],
    ["/api/admin/allowlist", "allowlist", allowlistEntrySchema, "a remote that may be pushed"],
  ] as const) {
    api.put(path, { summary: `Add ${entry}`, body: schema, reply }, ({ viewer, body }) =>
      after(addPattern(db, viewer, list, body.pattern), viewer),
    );
    api.delete(path, { summary: `Remove ${entry}`, query: schema, reply }, ({ viewer, query }) =>
      after(removePattern(db, viewer, list, query.pattern), viewer),
    );
  }
}
