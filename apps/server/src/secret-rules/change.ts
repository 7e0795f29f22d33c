import type { SecretRule } from "@downlink/protocol";
import { patternFault } from "@downlink/secrets";
import { sql } from "kysely";
import type { Viewer } from "../access/tokens.ts";
import { recordAudit } from "../audit/record.ts";
import type { Db } from "../database/database.ts";
import { Refusal } from "../runtime/errors.ts";
import { listSecretRules } from "./load.ts";

/** Every pattern is one more pass over all that is pushed. */
const MAX_RULES = { pattern: 50, allowed: 1000 };

/** Adding the same rule again changes nothing. The audit log gets no value, which may hold part of a secret. */
export async function addSecretRule(db: Db, viewer: Viewer, rule: SecretRule): Promise<SecretRule> {
  const { name, kind, value } = rule;
  const fault = kind === "pattern" && (await patternFault(value));
  if (fault) throw new Refusal(400, `The pattern ${name} ${fault}`);
  await db.transaction().execute(async (transaction) => {
    await sql`lock table secret_rules in exclusive mode`.execute(transaction);
    const rules = await listSecretRules(transaction);
    const namesake = rules.find((other) => other.name === name);
    if (namesake?.kind === kind && namesake.value === value) return;
    if (namesake) throw new Refusal(409, `There is another rule named ${name}: remove it first`);
    if (rules.filter((other) => other.kind === kind).length >= MAX_RULES[kind]) {
      throw new Refusal(409, `A team may have at most ${MAX_RULES[kind]} rules of the kind "${kind}"`);
    }
    await transaction.insertInto("secret_rules").values(rule).execute();
    await recordAudit(transaction, viewer, "secret-rule.add", { details: { name, kind } });
  });
  return rule;
}

export function removeSecretRule(db: Db, viewer: Viewer, name: string): Promise<SecretRule> {
  return db.transaction().execute(async (transaction) => {
    const rule = await transaction
      .deleteFrom("secret_rules")
      .where("name", "=", name)
      .returningAll()
      .executeTakeFirst();
    if (!rule) throw new Refusal(404, `There is no rule named ${name}`);
    await recordAudit(transaction, viewer, "secret-rule.remove", { details: { name, kind: rule.kind } });
    return rule;
  });
}
