/** What the archive holds of a transcript that a client names. */
import type { Cursor, Machine } from "@downlink/protocol";
import type { Viewer } from "../access/tokens.ts";
import { cursors } from "../archive/cursors.ts";
import { ownMachine } from "../archive/machines.ts";
import { sourceBytes } from "../archive/raw.ts";
import type { Db } from "../database/database.ts";

export type Named = Pick<Cursor, "agent" | "path" | "name"> & { sessionId: string };

export interface Held {
  cursor: Cursor;
  /** The masked spans, counted from the start of the file. */
  masks: [start: number, end: number][];
  /**
   * Where an append may start at the latest. An unfinished last line with a mask in it has to come again: the mask may
   * hide the start of a mere word, or of a secret whose end would else pass unmasked.
   */
  settled: number;
  bytes(from: number, to: number): AsyncGenerator<Buffer>;
}

/** For each file the source at its path, else the longest of its name. */
export async function findHeld(
  db: Db,
  viewer: Viewer,
  machine: Machine,
  files: Named[],
): Promise<(Held | "deleted" | undefined)[]> {
  const { cursors: found, deleted } = await cursors(db, viewer, { machine, files, allFrames: true });
  found.sort((a, b) => b.size - a.size);
  return files.map(({ agent, path, name }) => {
    if (deleted?.includes(path)) return "deleted";
    const cursor =
      found.find((held) => held.path === path) ?? found.find((held) => held.agent === agent && held.name === name);
    if (!cursor) return undefined;
    const last = cursor.frames.at(-1);
    return {
      cursor,
      masks: cursor.frames.flatMap(({ offset, masks }) =>
        masks.map(([start, end]): [number, number] => [offset + start, offset + end]),
      ),
      settled: last?.provisional && last.masks.length > 0 ? last.offset : cursor.size,
      async *bytes(from, to) {
        const source = await db
          .selectFrom("sources")
          .select(["id", "rewrites"])
          .where("machine_id", "=", ownMachine(db, viewer, machine.id))
          .where("path", "=", cursor.path)
          .executeTakeFirstOrThrow();
        yield* sourceBytes(db, { ...source, size: to }, from);
      },
    };
  });
}
