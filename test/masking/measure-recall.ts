import { unpackFrame } from "@downlink/protocol/frame-codec";
import type { Seed } from "../generator/random.ts";
import type { TestServer } from "../support/index.ts";
import { type Planted, plantSecrets, type Tier } from "./plant-secrets.ts";

export const RECALL_BAR = 0.99;

export interface Recall {
  planted: Planted[];
  leaked: Planted[];
  /** The share that left no trace. */
  recall: number;
}

/** Plants secrets, runs `downlink push`, and looks for them in the frames that the database holds. */
export async function measureRecall(server: TestServer, seed: Seed, tier: Tier): Promise<Recall> {
  const home = server.newHome();
  const planted = plantSecrets(home, seed, tier);
  await server.admin.push({ home });
  const archived = await archivedSessions(server);
  const leaked = planted.filter(({ sessionId, traces, place }) => {
    const text = archived.get(sessionId) ?? "";
    if (!text.includes(sessionId)) throw new Error(`the session for "${place}" was not archived`);
    return traces.some((trace) => text.includes(trace));
  });
  return { planted, leaked, recall: 1 - leaked.length / planted.length };
}

async function archivedSessions(server: TestServer): Promise<Map<string, string>> {
  const frames = await server.sql(
    `select external_id, length, data from frames
     join sources on sources.id = source_id join sessions on sessions.id = session_id order by source_id, start`,
  );
  const sessions = new Map<string, string>();
  for (const { external_id, length, data } of frames as { external_id: string; length: number; data: Uint8Array }[]) {
    const text = (await unpackFrame(data, length)).toString().replace(/ +/g, " ");
    sessions.set(external_id, (sessions.get(external_id) ?? "") + text);
  }
  return sessions;
}
