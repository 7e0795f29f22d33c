/** The index against the archived text, and against a rebuild. */
import assert from "node:assert/strict";
import type { Hit, OverviewReply, SearchReply, Statistics, Upkeep } from "@downlink/protocol";
import { MAX_PAGE_SIZE, MAX_REPLY_CHARS } from "@downlink/protocol/limits";
import { recordsOf, usageOf } from "../generator/records.ts";
import type { Person } from "../support/index.ts";
import { tokenTotals } from "../support/token-totals.ts";
import { BEACON, MARKER } from "./agent-folder.ts";
import type { Run } from "./check-archive.ts";

export async function checkIndex(owner: Person, runs: Run[]): Promise<void> {
  const sessions = [...new Set(runs.map(({ session }) => session))];
  const index = await readIndex(owner, sessions);
  checkHits(index.hits, runs);
  const records = runs.flatMap((run) => wholeLines(run).flatMap(recordsOf));
  assert.deepEqual(index.tokens, usageOf(records), "the tokens are not those of the archived responses");

  await owner.send("POST", "/api/rebuild");
  for (let done = false; !done; ) ({ done } = await owner.get<Upkeep>("/api/upkeep"));
  assert.deepEqual(index, await readIndex(owner, sessions));
}

/** Each archived marker is found once, and is superseded unless its file still has it. */
function checkHits(hits: Pick<Hit, "snippet" | "superseded">[], runs: Run[]): void {
  const found = new Map<string, boolean[]>();
  for (const { snippet, superseded } of hits) {
    for (const marker of markersIn(snippet)) found.set(marker, [...(found.get(marker) ?? []), superseded]);
  }
  const archived = (among: Run[]) => new Set(among.flatMap(wholeLines).flatMap(markersIn));
  const current = archived(runs.filter(({ superseded }) => !superseded));
  for (const marker of archived(runs)) {
    const seen = found.get(marker) ?? [];
    assert.deepEqual(seen, [!current.has(marker)], `${marker} has ${seen.length} hits, superseded: ${seen}`);
  }
}

function markersIn(text: string): string[] {
  return [...text.matchAll(MARKER)].map(([, marker]) => marker as string);
}

function wholeLines({ name, bytes }: Run): string[] {
  const text = bytes.toString("utf8", 0, bytes.lastIndexOf("}\n") + 1);
  const last = String(bytes.subarray(bytes.lastIndexOf("\n") + 1));
  return name.endsWith(".jsonl") ? [text, /"timestamp":"[^"]+"}$/.test(last) ? last : ""].filter(Boolean) : [];
}

async function readIndex(owner: Person, sessions: string[]) {
  const hits = [];
  for (let offset: number | null = 0; offset !== null; ) {
    const page: SearchReply = await owner.get("/api/search", {
      q: BEACON,
      sort: "oldest",
      limit: MAX_PAGE_SIZE,
      offset,
    });
    for (const { id, session_id, subagent, turn, snippet, superseded } of page.hits) {
      hits.push({ id, session_id, subagent, turn, snippet, superseded });
    }
    offset = page.next_offset;
  }
  const outlines = [];
  for (const id of sessions) {
    const reply = await owner.request(`/api/sessions/${id}/overview`, { max_chars: MAX_REPLY_CHARS });
    const { turns, subagents } = (await reply.json()) as OverviewReply;
    outlines.push({ id, status: reply.status, turns, subagents });
  }
  const { sessions: count, messages, tool_calls } = (await owner.get<Statistics>("/api/stats")).total;
  hits.sort((a, b) => a.id.localeCompare(b.id));
  return { hits, outlines, totals: { count, messages, tool_calls }, tokens: await tokenTotals(owner) };
}
