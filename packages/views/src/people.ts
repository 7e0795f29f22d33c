import type { AuditReply, Identity, InvitationReply, NewToken, PersonItem, TokenItem } from "@downlink/protocol";
import { isLoopback, isUnencrypted } from "@downlink/protocol/loopback";
import { counted } from "./format.ts";
import { type Line, styled } from "./lines.ts";
import { excerpt, when } from "./recalled.ts";
import { type Column, table } from "./table.ts";

const LAST_USED: Column<{ last_used_at: string | null }> = [
  "last used (UTC)",
  ({ last_used_at }) => (last_used_at ? when(last_used_at) : "never"),
];

export function invitationView({ name, command, server, expires_at }: InvitationReply): Line[] {
  const caution = cautionAbout(server);
  return [
    `This sets up one machine as ${name}, until ${when(expires_at)} UTC. Pass it on privately:`,
    "",
    `  ${command}`,
    ...(caution ? ["", styled("yellow", caution)] : []),
  ];
}

function cautionAbout(server: string): string | undefined {
  if (isLoopback(new URL(server)))
    return "That address works only on the server's machine: see its --host and --public-url.";
  if (!isUnencrypted(server)) return undefined;
  return "With --allow-http, tokens and transcripts travel unencrypted. Use it only on a network that you trust.";
}

export function identityView({ name, role, token, other_tokens }: Identity, server: string): Line[] {
  return [
    `Signed in to ${server} as ${name} (${role}), with the scopes ${token.scopes.join(", ") || "none"}.`,
    ...(other_tokens > 0 ? [`${name} has ${counted(other_tokens, "other token")}: see downlink tokens.`] : []),
  ];
}

export function tokensView(tokens: TokenItem[]): Line[] {
  return table<TokenItem>(
    [
      ["id", ({ id, current }) => `${id}${current ? " (this one)" : ""}`],
      ["person", ({ user }) => user],
      ["label", ({ label }) => excerpt(label, 40)],
      ["scopes", ({ scopes }) => scopes.join(",")],
      ["made (UTC)", ({ created_at }) => when(created_at)],
      LAST_USED,
    ],
    tokens,
  );
}

/** Alone on its line, for a script to capture. */
export function newTokenView({ token }: NewToken): Line[] {
  return [token];
}

export function revokedView({ id, user, label }: TokenItem): Line[] {
  return [`Revoked token ${id} of ${user} (${label}).`];
}

export function peopleView(people: PersonItem[]): Line[] {
  return table<PersonItem>(
    [
      ["name", ({ name }) => name],
      ["role", ({ role }) => role],
      ["joined (UTC)", ({ joined_at }) => (joined_at ? when(joined_at) : "not yet")],
      ["invited until", ({ invited_until }) => invited_until && when(invited_until)],
      ["tokens", ({ tokens }) => String(tokens)],
      LAST_USED,
    ],
    people,
  );
}

export function auditView({ entries, next }: AuditReply): Line[] {
  if (entries.length === 0) return ["No entries."];
  const lines = entries.map(({ at, actor, action, session_id, owner, details }): Line => {
    const facts = Object.entries(details).map(([name, value]) => `  ${name}=${JSON.stringify(value)}`);
    const session = session_id ? `  ${session_id} of ${owner}` : "";
    return [styled("dim", when(at)), `  ${actor}  `, styled("bold", action), session, ...facts];
  });
  return next === null ? lines : [...lines, `More: add --before ${next}`];
}
