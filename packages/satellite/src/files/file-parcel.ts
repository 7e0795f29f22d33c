import { applyMasks, type CustomRules, findSecrets } from "@downlink/secrets";
import { formatOf } from "../delivery/framing.ts";
import { acceptableIdentity, acceptableSessionId } from "../delivery/labels.ts";
import type { Content, Parcel } from "../delivery/parcel.ts";
import { openFile } from "./open-file.ts";
import type { Repositories } from "./repositories.ts";
import type { FoundFile } from "./scan.ts";

/** The folder is nearly always in the first lines, but may follow a pasted image. */
const HEAD_SIZES = [8 * 1024, 128 * 1024, 1024 * 1024, 8 * 1024 * 1024];

export function fileParcel(file: FoundFile, repositories: Repositories, custom?: CustomRules): Parcel {
  const { path, inode, size } = file;
  const agent = file.agent.name;
  const preview = previewIdentity(file, custom);
  return {
    ...acceptableIdentity({ agent, path, name: preview.identity.name }),
    inode,
    size,
    sessionId: acceptableSessionId(preview.identity.sessionId),
    stamp: preview.stamp,
    open: () => openFile(path),
    async describe(content) {
      const identity = content.stamp === preview.stamp ? preview.identity : identify(file, content, custom);
      const repository = identity.cwd ? await repositories.of(identity.cwd) : {};
      return { ...identity, ...repository, agent, path, inode: content.inode, modifiedAt: content.modifiedAt };
    },
    locate: (folders) => Promise.all(folders.map((folder) => repositories.placeOf(folder))),
  };
}

/** The name, by which a moved file's cursor is found, can depend on the first lines. */
export function previewIdentity(file: FoundFile, custom?: CustomRules) {
  let content: Content | undefined;
  try {
    content = openFile(file.path);
    if (content) return { identity: identify(file, content, custom), stamp: content.stamp };
  } catch {
    // Sending the file meets the same error, and reports it.
  } finally {
    content?.close();
  }
  return { identity: file.agent.identify(file.relative, Buffer.alloc(0)) };
}

/** From masked bytes, since the labels leave the machine too. */
export function identify({ agent, relative }: FoundFile, content: Content, custom?: CustomRules) {
  let identity = agent.identify(relative, Buffer.alloc(0));
  if (formatOf(identity) === "text") return identity;
  for (const size of HEAD_SIZES) {
    const isLast = size >= content.size || size === HEAD_SIZES.at(-1);
    const bytes = content.read(0, Buffer.allocUnsafe(Math.min(size, content.size)));
    const head = isLast ? bytes : bytes.subarray(0, bytes.lastIndexOf("\n") + 1);
    applyMasks(head, findSecrets(head, { format: "json", custom }));
    identity = agent.identify(relative, head);
    if (identity.cwd || isLast) break;
  }
  return identity;
}
