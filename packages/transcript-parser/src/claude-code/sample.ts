import type { Sample } from "../testing/sample.ts";

/** Builders of Claude Code records, for tests. */
export function record(type: string, uuid: string | undefined, own: object) {
  return { parentUuid: null, cwd: "/srv/shop", sessionId: "s1", type, uuid, ...own };
}

export function user(uuid: string, content: unknown, own: object = {}) {
  return record("user", uuid, { message: { role: "user", content }, ...own });
}

export function assistant(uuid: string, part: object, message: object = {}) {
  return record("assistant", uuid, { message: { id: `msg-${uuid}`, model: "claude-a", content: [part], ...message } });
}

export function call(id: string, name: string, input: unknown) {
  return assistant(`call-${id}`, { type: "tool_use", id, name, input });
}

export function result(id: string, content: unknown, own: object = {}) {
  return user(`result-${id}`, [{ type: "tool_result", tool_use_id: id, content }], own);
}

export function progress(message: object, normalizedMessages: object[] = []) {
  const inner = { ...message, sessionId: undefined };
  return record("progress", "p", {
    data: { message: inner, normalizedMessages, type: "agent_progress", agentId: "a1" },
  });
}

export const text = (words: string) => ({ type: "text", text: words });

const delegated = progress(assistant("c1", text("delegated"), { usage: { output_tokens: 5 } }));

export const sample: Sample = {
  path: "projects/-srv-shop/s1.jsonl",
  outputTokens: 45,
  records: [
    { type: "summary", summary: "Cart repair", leafUuid: "u1" },
    user("u1", 'Fix the café 🛒 "cart" }{ \\', { timestamp: "2026-03-04T10:00:00Z", gitBranch: "main" }),
    assistant("a1", { type: "thinking", thinking: "Hmm {" }, { id: "m1", usage: { output_tokens: 2 } }),
    assistant("a2", text("Looking"), { id: "m1", usage: { output_tokens: 40 } }),
    call("t1", "Task", { description: "Explore" }),
    delegated,
    delegated,
    result("t1", "Done<system-reminder>Note</system-reminder>", {
      toolUseResult: { content: ['if (a) { "b" } \\'.repeat(300), { type: "text" }], agentId: "a1" },
      timestamp: "2026-03-04T09:59:00Z",
    }),
    { type: "ai-title", aiTitle: "Cart", sessionId: "s1" },
    { type: "ai-title", aiTitle: "Cart", sessionId: "s1" },
    { type: "novelty", sessionId: "s1" },
    record("attachment", undefined, { attachment: { type: "queued_command", prompt: "And the tests" } }),
    record("system", "y1", { subtype: "compact_boundary", content: "Conversation compacted" }),
    user("u2", "What came before", { isCompactSummary: true }),
  ],
};
