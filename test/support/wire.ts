/** The push protocol by hand, for requests that the CLI would never make. */
import { randomUUID } from "node:crypto";
import type { Append, AppendReply, Cursor, CursorsReply, Frame, MachineBacklog } from "@downlink/protocol";
import { ENVELOPE_TYPE, sealEnvelope } from "@downlink/protocol/envelope";
import { hashFrame, packFrame } from "@downlink/protocol/frame-codec";
import type { Person } from "./person.ts";

export type PackedFrame = Frame & { data: Buffer };
export type PackedAppend = Omit<Append, "frames"> & { frames: PackedFrame[] };

const machine = { id: "by-hand", hostname: "test" };

export async function frameOf(content: string | Buffer, changes: Partial<Frame> = {}): Promise<PackedFrame> {
  const bytes = Buffer.from(content);
  const data = await packFrame(bytes);
  return { length: bytes.length, hash: hashFrame(bytes), masks: [], provisional: false, data, ...changes };
}

export function firstAppend(sessionId: string, ...frames: PackedFrame[]): PackedAppend {
  const name = `${sessionId}.jsonl`;
  const source = { agent: "claude-code", path: `/shop/${name}`, name, sessionId, modifiedAt: Date.now(), inode: "1" };
  return { source: { ...source, role: "main" }, base: null, revision: randomUUID(), offset: 0, frames };
}

export function nextAppend(previous: PackedAppend, offset: number, ...frames: PackedFrame[]): PackedAppend {
  return { source: previous.source, base: previous.revision, revision: randomUUID(), offset, frames };
}

export function envelopeOf(...appends: PackedAppend[]): Buffer {
  const listed = appends.map((append) => ({
    ...append,
    frames: append.frames.map(({ data, ...frame }) => ({ ...frame, packedLength: data.length })),
  }));
  const packed = appends.flatMap(({ frames }) => frames.map(({ data }) => data));
  return sealEnvelope({ machine, appends: listed }, packed);
}

export class Wire {
  readonly #person: Person;

  constructor(person: Person) {
    this.#person = person;
  }

  post(body: Buffer): Promise<Response> {
    const headers = { "content-type": ENVELOPE_TYPE };
    return this.#person.request("/api/push/frames", {}, { method: "POST", headers, body });
  }

  /** Throws unless the answer is a 200. */
  async send(...appends: PackedAppend[]): Promise<AppendReply["results"]> {
    const response = await this.post(envelopeOf(...appends));
    if (!response.ok) throw new Error(`the push gave ${response.status}: ${await response.text()}`);
    return ((await response.json()) as AppendReply).results;
  }

  async cursor({ source: { path, name } }: PackedAppend): Promise<Cursor | undefined> {
    const body = JSON.stringify({ machine, files: [{ path, name }], allFrames: true });
    const response = await this.#person.request("/api/push/cursors", {}, { method: "POST", body });
    return ((await response.json()) as CursorsReply).cursors[0];
  }

  async indexed(): Promise<MachineBacklog> {
    const backlog = await this.#person.get<MachineBacklog>("/api/push/backlog", { machine: machine.id, wait: true });
    if (backlog.files > 0) throw new Error(`${backlog.files} files are still not indexed`);
    return backlog;
  }
}
