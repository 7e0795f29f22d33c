import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { bin } from "../../package.json";

const built = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const CLI = built(bin.downlink);
export const SERVER = built(bin["downlink-server"]);

export function scratchFolder(): string {
  return mkdtempSync(join(tmpdir(), "downlink-"));
}

export function removeFolder(folder: string): void {
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}

/** Nothing of the real user's: no agent folder, setting, token or proxy can reach a program under test. */
export function scratchEnvironment(home: string): NodeJS.ProcessEnv {
  return { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, HOME: home, USERPROFILE: home };
}
