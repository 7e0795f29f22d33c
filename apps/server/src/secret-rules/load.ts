import type { SecretRule } from "@downlink/protocol";
import { type CustomRules, compileCustomRules } from "@downlink/secrets";
import { sql } from "kysely";
import type { Db } from "../database/database.ts";

/** An expression, so that a survey reads the rules without a statement of their own. */
export const allSecretRules = sql<SecretRule[]>`
  (select coalesce(json_agg(secret_rules order by name), '[]') from secret_rules)`;

export async function listSecretRules(db: Db): Promise<SecretRule[]> {
  return (await db.selectNoFrom(allSecretRules.as("rules")).executeTakeFirstOrThrow()).rules;
}

/** The team's rules, ready to be a scan's `custom` option. */
export async function loadCustomRules(db: Db): Promise<CustomRules | undefined> {
  return compileCustomRules(await listSecretRules(db));
}
