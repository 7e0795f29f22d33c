/** Puts files under a root: all of them or none, through no symlink, and over nothing. */
import { createWriteStream, linkSync, lstatSync, mkdirSync, mkdtempSync, rmdirSync, rmSync } from "node:fs";
import { open, truncate } from "node:fs/promises";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import type { SessionFile } from "@downlink/protocol";
import { hashFrame } from "@downlink/protocol/frame-codec";
import type { Destination } from "./destinations.ts";

type Download = (file: SessionFile) => Promise<Readable>;

const PRIVATE = { mode: 0o700 };
const INTERRUPTIONS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** A file that is there already, with the same bytes, is passed over. */
export async function writeFiles(root: string, destinations: Destination[], download: Download): Promise<void> {
  const missing: Destination[] = [];
  for (const destination of destinations) if (!(await isInPlace(root, destination))) missing.push(destination);

  mkdirSync(root, { ...PRIVATE, recursive: true });
  const drafts = mkdtempSync(join(root, ".downlink-restore-"));
  const discard = () => rmSync(drafts, { recursive: true, force: true });
  const interrupt = (signal: NodeJS.Signals) => {
    discard();
    process.kill(process.pid, signal);
  };
  for (const signal of INTERRUPTIONS) process.once(signal, interrupt);
  try {
    const drafted = missing.map((destination, index) => ({ ...destination, draft: join(drafts, String(index)) }));
    for (const { file, draft } of drafted) await fetchDraft(file, await download(file), draft);
    place(root, drafted);
  } finally {
    discard();
    for (const signal of INTERRUPTIONS) process.off(signal, interrupt);
  }
}

async function isInPlace(root: string, { file, steps }: Destination): Promise<boolean> {
  if (!foldersOf(root, steps).every(hasFolder)) return false;
  const path = join(root, ...steps);
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats) return false;
  if (stats.isFile() && stats.size === file.size && (await startsWith(path, file))) return true;
  throw new Error(`${path} exists, and differs from the archive. Nothing was restored.`);
}

async function fetchDraft(file: SessionFile, body: Readable, draft: string): Promise<void> {
  await pipeline(body, createWriteStream(draft, { mode: 0o600, flush: true })).catch((cause) => {
    throw new Error(`${file.name} broke off (${cause.message}). Nothing was restored.`, { cause });
  });
  // A session that is still running may have grown since it was listed.
  await truncate(draft, file.size);
  if (await startsWith(draft, file)) return;
  throw new Error(`${file.name} does not have its stated hash. Nothing was restored. If it is in use, try again.`);
}

async function startsWith(path: string, { parts }: SessionFile): Promise<boolean> {
  const handle = await open(path);
  try {
    for (const { length, hash } of parts) {
      if (hashFrame((await handle.read(Buffer.alloc(length), 0, length)).buffer) !== hash) return false;
    }
    return true;
  } finally {
    await handle.close();
  }
}

/** Without a pause, so that no signal is handled halfway. Unlike a rename, a link never replaces anything. */
function place(root: string, drafted: { steps: string[]; draft: string }[]): void {
  const undo: (() => void)[] = [];
  try {
    for (const { steps, draft } of drafted) {
      for (const folder of foldersOf(root, steps)) {
        if (hasFolder(folder)) continue;
        mkdirSync(folder, PRIVATE);
        undo.unshift(() => rmdirSync(folder));
      }
      const path = join(root, ...steps);
      linkSync(draft, path);
      undo.unshift(() => rmSync(path));
    }
  } catch (error) {
    for (const step of undo) step();
    throw error;
  }
}

function foldersOf(root: string, steps: string[]): string[] {
  return steps.slice(0, -1).map((_, index) => join(root, ...steps.slice(0, index + 1)));
}

function hasFolder(path: string): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats || stats.isDirectory()) return stats !== undefined;
  throw new Error(`${path} is a ${stats.isSymbolicLink() ? "symlink" : "file"}, not a folder. Nothing was restored.`);
}
