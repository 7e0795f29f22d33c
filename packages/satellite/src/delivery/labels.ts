/** Transcripts and file names can hold anything, and one label that the server refused would fail a whole request. */
import type { Place, Source } from "@downlink/protocol";
import { MAX_MODIFIED_AT } from "@downlink/protocol/limits";

const MAX_PATH = 4096;

type Identity = Pick<Source, "agent" | "path" | "name">;

export function acceptableIdentity({ agent, path, name }: Identity): Identity {
  return { agent, path: mend(path, MAX_PATH), name: mend(name, 1000) };
}

export function acceptableSessionId(id: string): string {
  return mend(id, 300);
}

/** Mends the labels that a source needs. The others are dropped, since a mended folder or remote would be a false one. */
export function acceptableSource(source: Source): Source {
  return {
    ...acceptableIdentity(source),
    role: source.role,
    sessionId: acceptableSessionId(source.sessionId),
    subagentId: source.subagentId ? mend(source.subagentId, 300) : undefined,
    cwd: ifSound(source.cwd, MAX_PATH),
    remote: ifSound(source.remote, 1000),
    root: ifSound(source.root, MAX_PATH),
    modifiedAt: Math.min(Math.max(Math.floor(source.modifiedAt) || 0, 0), MAX_MODIFIED_AT),
    inode: source.inode,
  };
}

/** A folder is mended and not dropped: a place that nobody knows of could not keep its session private. */
export function acceptablePlace({ folder, remote, root }: Place): Place {
  return { folder: mend(folder, MAX_PATH), remote: ifSound(remote, 1000), root: ifSound(root, MAX_PATH) };
}

function mend(text: string, maxLength: number): string {
  return text.slice(0, maxLength).toWellFormed().replaceAll("\0", "\ufffd") || "\ufffd";
}

function ifSound(text: string | undefined, maxLength: number): string | undefined {
  return text && mend(text, maxLength) === text ? text : undefined;
}
