import type { Append, Cursor, Station } from "@downlink/protocol";

/**
 * Spares a growing file the request for its cursor, by working that out from what the server has acknowledged. A cursor
 * that another pusher has moved costs a `conflict`, after which it is fetched.
 */
export function remembering(station: Station): Station {
  const known = new Map<string, Cursor>();
  const recalled = new Set<string>();
  return {
    url: station.url,
    conclude: (outcome) => station.conclude(outcome),
    // Still asked, since it brings the team's rules. The append that follows tells that the machine was heard from.
    survey: (request) => station.survey({ ...request, dryRun: true }),

    async cursors(request) {
      const { files, allFrames } = request;
      const cursors = files.flatMap(({ path }) => known.get(path) ?? []);
      // With no files, the question is whether the server answers.
      if (!allFrames && files.length > 0 && cursors.length === files.length) {
        for (const { path } of cursors) recalled.add(path);
        return { cursors };
      }
      const reply = await station.cursors(request);
      for (const { path } of files) for (const memory of [known, recalled]) memory.delete(path);
      for (const cursor of reply.cursors) known.set(cursor.path, cursor);
      return reply;
    },

    async append(manifest, packed) {
      // Agreeing with remembered hashes says nothing of a frame that the server has since found damaged.
      const appends = manifest.appends.map((append) =>
        recalled.has(append.source.path) ? { ...append, checked: false } : append,
      );
      const reply = await station.append({ ...manifest, appends }, packed);
      for (const [index, append] of appends.entries()) {
        const from = append.movedFrom ?? append.source.path;
        const before = known.get(from);
        known.delete(from);
        if (reply.results[index] === "stored") known.set(append.source.path, advance(before, append));
      }
      return reply;
    },
  };
}

/** Lists the first frame and the last two, as the server does. */
function advance(before: Cursor | undefined, { source, revision, offset, frames, checked }: Append): Cursor {
  const listed = before?.frames.filter((frame) => frame.offset < offset) ?? [];
  let size = offset;
  for (const frame of frames) {
    listed.push({ ...frame, offset: size });
    size += frame.length;
  }
  const { agent, path, name, inode } = source;
  const ends = listed.filter((_, index) => index === 0 || index >= listed.length - 2);
  return { agent, path, name, inode, revision, size, checkDue: !checked && !!before?.checkDue, frames: ends };
}
