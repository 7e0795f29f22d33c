import type { CustomRules } from "@downlink/secrets";
import type { Parcel } from "../delivery/parcel.ts";
import { fileParcel, previewIdentity } from "../files/file-parcel.ts";
import type { Repositories } from "../files/repositories.ts";
import { stampOf } from "../stamp.ts";
import type { Clearance } from "./gate.ts";

/** The start of a file has a stamp of its own, which stays as the file grows and never passes for the whole file's. */
export function clearedStamp({ file, inode, limit }: Clearance): string {
  return stampOf(`${inode} ${file.path}`, { ino: 0, size: limit, mtimeMs: 0, ctimeMs: 0 });
}

/** The file as far as it was cleared, whatever has been written to it since. */
export function clearedParcel(clearance: Clearance, repositories: Repositories, custom?: CustomRules): Parcel {
  const { file, limit, inode, start } = clearance;
  const parcel = fileParcel(file, repositories, custom);
  return {
    ...parcel,
    size: limit,
    open() {
      const content = parcel.open();
      if (content?.inode !== inode) return void content?.close();
      if (content.size <= limit) return content;
      return { ...content, size: limit, stamp: clearedStamp(clearance), partial: true };
    },
    locate(folders) {
      const startedIn = folders.length === 0 && start && previewIdentity(start, custom).identity.cwd;
      return parcel.locate(startedIn ? [startedIn] : folders);
    },
  };
}
