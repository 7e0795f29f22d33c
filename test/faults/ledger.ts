/** What the server has promised to keep. */
import type { AppendReply, Manifest } from "@downlink/protocol";
import { openEnvelope, splitPayload } from "@downlink/protocol/envelope";

export interface Promised {
  name: string;
  revision: string;
  frames: { offset: number; provisional: boolean; data: Buffer }[];
}

export class Ledger {
  readonly acknowledged: Promised[] = [];
  /** Of every append that was sent, since one may be stored without an answer. */
  readonly #bases = new Map<string, string | null>();

  /** Notes a request, and gives the function that notes its reply. */
  sent(body: Buffer): (reply: AppendReply) => void {
    const envelope = openEnvelope(body);
    const manifest = envelope.manifest as Manifest;
    const packed = splitPayload(manifest, envelope.payload);
    const promises = manifest.appends.map(({ source, base, revision, offset, frames }) => {
      this.#bases.set(revision, base);
      let end = offset;
      const placed = frames.map(({ length, provisional }) => {
        end += length;
        return { offset: end - length, provisional, data: packed.shift() as Buffer };
      });
      return { name: source.name, revision, frames: placed };
    });
    return ({ results }) => this.acknowledged.push(...promises.filter((_, index) => results[index] === "stored"));
  }

  /** The revision, and all that it was built on. */
  *lineage(last: string): Generator<string> {
    for (let revision: string | null | undefined = last; revision; revision = this.#bases.get(revision)) yield revision;
  }
}
