import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { isAbsolute, normalize } from "node:path";
import type { Source } from "@downlink/protocol";
import { mainFolder, normalizeRemote } from "@downlink/protocol/project";

type Repository = Pick<Source, "remote" | "root">;

/** Asks git about each folder once. */
export class Repositories {
  readonly #known = new Map<string, Promise<Repository>>();

  of(cwd: string): Promise<Repository> {
    const repository = this.#known.get(cwd) ?? this.#resolve(cwd);
    this.#known.set(cwd, repository);
    return repository;
  }

  async #resolve(cwd: string): Promise<Repository> {
    if (!isAbsolute(cwd)) return {};
    if (existsSync(cwd)) {
      const root = await findRoot(cwd);
      return root ? { root, remote: await findRemote(cwd) } : {};
    }
    const main = mainFolder(cwd);
    return main === cwd ? {} : { remote: (await this.of(main)).remote };
  }
}

/** Spelled as in `cwd` where it can be: git resolves symlinks, but the paths in a transcript do not. */
async function findRoot(cwd: string): Promise<string | undefined> {
  const [top, prefix = ""] = await git(cwd, "rev-parse", "--show-toplevel", "--show-prefix");
  if (!top) return undefined;
  const below = prefix && normalize(`/${prefix.slice(0, -1)}`);
  return (cwd.endsWith(below) && cwd.slice(0, cwd.length - below.length)) || normalize(top);
}

async function findRemote(cwd: string): Promise<string | undefined> {
  const remotes = (await git(cwd, "remote", "-v")).flatMap((line) => {
    const [, name, url] = /^(.+)\t(.+) \(fetch\)/.exec(line) ?? [];
    const remote = url && normalizeRemote(url);
    return remote ? [{ name, remote }] : [];
  });
  return (remotes.find(({ name }) => name === "origin") ?? remotes[0])?.remote;
}

/** Gives no lines where git is absent or the folder is no repository: a session needs neither. */
function git(folder: string, ...args: string[]): Promise<string[]> {
  // Within a git hook, these name the hook's repository and would override the folder.
  const { GIT_DIR, GIT_WORK_TREE, GIT_COMMON_DIR, ...env } = process.env;
  return new Promise((resolve) => {
    execFile("git", ["-C", folder, ...args], { env, timeout: 5000, windowsHide: true }, (error, output) =>
      resolve(error ? [] : output.split("\n")),
    );
  });
}
