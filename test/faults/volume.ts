/** A small disk for the database, which can be made full. Mounting one takes root on Linux. */
import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, rmSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { removeFolder, scratchFolder } from "../support/index.ts";

const MIB = 1024 * 1024;
const ROOMY = 2048 * MIB;

export class Volume {
  readonly folder = scratchFolder();
  readonly mounted = spawnSync("mount", ["-t", "tmpfs", "-o", `size=${ROOMY}`, "tmpfs", this.folder]).status === 0;

  /** The scratch folders that `start` makes lie on this volume. */
  async holding<T>(start: () => Promise<T>): Promise<T> {
    if (!this.mounted) return start();
    const usual = process.env.TMPDIR;
    process.env.TMPDIR = this.folder;
    return start().finally(() => {
      if (usual === undefined) delete process.env.TMPDIR;
      else process.env.TMPDIR = usual;
    });
  }

  /** Returns the cure. */
  fill(): () => void {
    const { blocks, bfree, bsize } = statfsSync(this.folder);
    const ballast = join(this.folder, "ballast");
    this.#resize((blocks - bfree) * bsize + 32 * MIB);
    try {
      for (const zeros = Buffer.alloc(MIB); ; ) appendFileSync(ballast, zeros);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOSPC") throw error;
    }
    return () => {
      rmSync(ballast);
      this.#resize(ROOMY);
    };
  }

  remove(): void {
    if (this.mounted) execFileSync("umount", ["--lazy", this.folder]);
    removeFolder(this.folder);
  }

  #resize(bytes: number): void {
    execFileSync("mount", ["-o", `remount,size=${bytes}`, this.folder]);
  }
}

/** Stands in for a full disk: the process can write to no file. Returns the cure, or nothing where it cannot be done. */
export function limitFileSize(pid: number | undefined): (() => void) | undefined {
  const limit = (size: string) => spawnSync("prlimit", [`--pid=${pid}`, `--fsize=${size}:`]).status === 0;
  return limit("0") ? () => void limit("unlimited") : undefined;
}
