import { appendFileSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { defaultRoots } from "../files/roots.ts";
import { type PushOptions, push } from "../push.ts";
import { MemoryStation } from "./memory-station.ts";

export const MACHINE = { id: "laptop", hostname: "laptop.local" };
/** Has the shape of a GitHub token. In two parts, so that scanners of this repository pass over it. */
export const TOKEN = `ghp_${"x7Kq2mVd9RtB4nLc8ZwY1sHf6JgP3aUe5XoD"}`;

/** A home folder that lasts for one test, and an empty station to push it to. */
export function scratch() {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "downlink-satellite-")));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const projects = join(home, ".claude", "projects");
  const station = new MemoryStation();
  const options = {
    station,
    machine: MACHINE,
    configFolder: join(home, "config"),
    roots: defaultRoots({ home, env: {} }),
  };
  return {
    home,
    projects,
    station,
    options,
    push: (overrides: Partial<PushOptions> = {}) => push({ ...options, ...overrides }),
    /** Adds to a file under `projects`, making it if need be, and gives its path. */
    append(relative: string, content: string | Buffer): string {
      const path = join(projects, relative);
      mkdirSync(dirname(path), { recursive: true });
      appendFileSync(path, content);
      return path;
    },
  };
}

export function line(text: string, fields: object = {}): string {
  return `${JSON.stringify({ cwd: "/nowhere/shop", ...fields, text })}\n`;
}

/** Whole lines that come to just over `bytes`. */
export function lines(bytes: number, word = "lorem"): string {
  const one = line(`${word} `.repeat(200));
  return one.repeat(Math.ceil(bytes / one.length));
}
