import type { Identity, Sharing } from "@downlink/protocol";
import { pendingRuleLine, ruleName } from "@downlink/views/sharing";
import type { ApiClient } from "../api/client.ts";
import { agrees, canAsk } from "../terminal/ask.ts";
import { stderr } from "../terminal/streams.ts";

/** Tells where each rule stands, after asking a person at a terminal about those that are pending. */
export async function offerRules(client: ApiClient, { token }: Identity, mayAsk: boolean): Promise<void> {
  if (!token.scopes.includes("push") || !token.scopes.includes("read")) return;
  let { rules } = await client.get<Sharing>("/api/sharing");
  const patterns: string[] = [];
  for (const { pattern, accepted } of mayAsk && canAsk() && process.stderr.isTTY ? rules : []) {
    const question = `The team asks you to share ${ruleName(pattern)}, past sessions too. Agree?`;
    if (!accepted && (await agrees(question))) patterns.push(pattern);
  }
  if (patterns.length > 0)
    ({ rules } = await client.put<Sharing>("/api/sharing/consent", { patterns, accepted: true }));
  stderr.print(
    ...rules.map(({ pattern, accepted }) =>
      accepted ? `You share ${ruleName(pattern)} with the team.` : pendingRuleLine(pattern),
    ),
  );
}
