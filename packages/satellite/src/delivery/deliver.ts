import type { Machine, Station } from "@downlink/protocol";
import { MAX_CURSOR_FILES } from "@downlink/protocol/limits";
import type { CustomRules } from "@downlink/secrets";
import { chunks } from "../lists.ts";
import { draftAppends } from "./draft.ts";
import { CursorMatcher } from "./match-cursors.ts";
import { Outbox } from "./outbox.ts";
import { Packer } from "./packer.ts";
import type { Parcel } from "./parcel.ts";
import { Shipment } from "./shipment.ts";

/** Cursors that list all their frames are large, so fewer are fetched at once. */
const FULL_CURSOR_FILES = 100;

export interface Progress {
  sentBytes: number;
  /** Falls as files turn out to be partly archived already. */
  totalBytes: number;
}

export interface DeliveryOptions {
  station: Station;
  machine: Machine;
  /** The team's masking rules. A push of files takes them from its survey. */
  custom?: CustomRules;
  onProgress?(progress: Progress): void;
  signal?: AbortSignal;
}

/**
 * Brings the server up to date with parcels of distinct paths, in their order. The first round trusts the ends of each
 * file; what it cannot settle goes round again with every frame. Throws only where the server takes nothing.
 */
export async function deliver(
  parcels: Parcel[],
  isGone: (path: string) => boolean,
  { station, machine, custom, onProgress, signal }: DeliveryOptions,
): Promise<Shipment[]> {
  const shipments = parcels.map((parcel) => new Shipment(parcel));
  const matcher = new CursorMatcher(isGone);
  const packer = new Packer(custom);
  const outbox = new Outbox(station, machine, () => onProgress?.(measure(shipments)));

  async function attempt(group: Shipment[], allFrames: boolean): Promise<void> {
    const batch = group.map(({ parcel }) => parcel);
    const files = batch.map(({ agent, path, name, sessionId, stamp }) => ({ agent, path, name, sessionId, stamp }));
    const reply = await station.cursors({ machine, files, allFrames });
    const cursors = matcher.match(batch, reply.cursors);
    const deleted = new Set(reply.deleted);
    for (const [index, shipment] of group.entries()) {
      signal?.throwIfAborted();
      const cursor = cursors[index];
      shipment.begin(cursor);
      if (deleted.has(shipment.parcel.path)) {
        shipment.passOver();
        continue;
      }
      for await (const draft of draftAppends(packer, shipment, cursor)) {
        await outbox.add(draft);
        signal?.throwIfAborted();
      }
    }
  }

  try {
    for (let pending = shipments, allFrames = false; pending.length > 0; allFrames = true) {
      for (const group of chunks(pending, allFrames ? FULL_CURSOR_FILES : MAX_CURSOR_FILES)) {
        await attempt(group, allFrames);
      }
      await outbox.drain();
      pending = pending.filter(({ interrupted }) => interrupted);
    }
  } finally {
    await outbox.idle();
  }
  return shipments;
}

function measure(shipments: Shipment[]): Progress {
  const sentBytes = shipments.reduce((sum, { sent }) => sum + sent.bytes, 0);
  return { sentBytes, totalBytes: shipments.reduce((sum, { remainingBytes }) => sum + remainingBytes, sentBytes) };
}
