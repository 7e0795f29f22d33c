/** Whether a path in a transcript is a given file of a given repository, wherever that was cloned. */
import { posix } from "node:path";
import type { BlamedSession, BlameRequest } from "@downlink/protocol";
import { mainFolder } from "@downlink/protocol/project";
import { Refusal } from "../runtime/errors.ts";

export type Wanted = Pick<BlameRequest, "path" | "repo" | "folder">;

/** A touched path, with what its session knows of its whereabouts. What is unknown is "". */
export interface Place {
  path: string;
  cwd: string;
  root: string;
  remote: string;
}

const ABSOLUTE = /^(?:[a-z]:)?\//i;
const WINDOWS = /^[a-z]:/i;
const WORKTREE_TOP = /(?:\.claude\/|\.)worktrees\/[^/]+$/;

/** An absolute path becomes relative where it lies in the clone. Anywhere else it stands for itself alone. */
export function wantedFile(request: Wanted): Wanted {
  const path = tidy(request.path);
  const folder = request.folder && tidy(request.folder);
  const repo = request.repo?.toLowerCase();
  if (/^(\.\.?(\/|$)|$)/.test(path) || path === folder) {
    throw new Refusal(400, `path: "${request.path}" names no file within a repository`);
  }
  if (!ABSOLUTE.test(path)) return { path, repo, folder };
  return folder && isWithin(path, folder) ? { path: path.slice(folder.length + 1), repo, folder } : { path };
}

export function matchOf(place: Place, { path, repo, folder }: Wanted): BlamedSession["matched_by"] | undefined {
  const spelled = tidy(place.path);
  const touched = ABSOLUTE.test(spelled) ? spelled : tidy(`${place.cwd}/${spelled}`);
  if (ABSOLUTE.test(path)) return isSame(touched, path) ? "path" : undefined;
  if (!touched.endsWith(`/${path}`)) return undefined;
  if (!repo && !folder) return "path";

  const top = touched.slice(0, -path.length - 1);
  const isOwnTop = isTopOf(place, top);
  if (isOwnTop && place.remote && repo) return place.remote === repo ? "remote" : undefined;
  if (folder && isCheckoutOf(top, folder)) return "folder";
  const isNamesake = [repo, folder].some((known) => known && cloneName(known) === cloneName(top));
  return isOwnTop && !place.remote && isNamesake ? "name" : undefined;
}

/** Without a root, the session may have begun anywhere below the top. */
function isTopOf({ root, cwd, remote }: Place, top: string): boolean {
  if (root) return isCheckoutOf(top, tidy(root));
  const start = tidy(cwd);
  // A remote without a root is that of a deleted worktree's main clone, so the top is no higher than that.
  return isCheckoutOf(top, start) || (isWithin(start, top) && (!remote || isSame(mainFolder(top), mainFolder(start))));
}

/** The checkout itself, its main clone, or another worktree of that. */
function isCheckoutOf(top: string, checkout: string): boolean {
  return isSame(top, checkout) || isSame(WORKTREE_TOP.test(top) ? mainFolder(top) : top, mainFolder(checkout));
}

function cloneName(folder: string): string {
  return posix.basename(mainFolder(folder)).toLowerCase();
}

function tidy(path: string): string {
  return posix.normalize(path.replaceAll("\\", "/")).replace(/\/$/, "");
}

function isWithin(path: string, folder: string): boolean {
  return isSame(path.slice(0, folder.length + 1), `${folder}/`);
}

function isSame(a: string, b: string): boolean {
  return WINDOWS.test(a) ? a.toLowerCase() === b.toLowerCase() : a === b;
}
