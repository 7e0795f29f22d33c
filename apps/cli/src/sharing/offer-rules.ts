import { createInterface } from "node:readline";
import type { Identity, Sharing } from "@downlink/protocol";
import { pendingRuleLine, ruleName } from "@downlink/views/sharing";
import type { ApiClient } from "../api/client.ts";
import { stderr } from "../terminal/streams.ts";

/** Accepts the rules that are named, else those that a person at a terminal says yes to. Nothing else is a yes. */
export async function offerRules(client: ApiClient, { token }: Identity, named: string[] = []): Promise<void> {
  const mayAccept = token.scopes.includes("push") && token.scopes.includes("read");
  if (!mayAccept && named.length === 0) return;
  const { rules } = await client.get<Sharing>("/api/sharing");
  const pending = (all: Sharing["rules"]) => all.flatMap(({ pattern, accepted }) => (accepted ? [] : pattern));
  const mayAsk = named.length === 0 && process.stdin.isTTY && process.stderr.isTTY;
  const patterns = mayAsk ? await ask(pending(rules)) : named;
  const now = patterns.length > 0 && (await client.put<Sharing>("/api/sharing/consent", { patterns, accepted: true }));
  stderr.print(
    ...patterns.map((pattern) => `You share ${ruleName(pattern)} with the team.`),
    ...pending(now ? now.rules : rules).map(pendingRuleLine),
  );
}

async function ask(patterns: string[]): Promise<string[]> {
  const terminal = createInterface({ input: process.stdin, terminal: false });
  const answers = terminal[Symbol.asyncIterator]();
  const agreed: string[] = [];
  for (const pattern of patterns) {
    stderr.print(`The team asks you to share ${ruleName(pattern)}, past sessions too. Agree? [y/N]`);
    if (/^\s*y(es)?\s*$/i.test((await answers.next()).value ?? "")) agreed.push(pattern);
  }
  terminal.close();
  return agreed;
}
