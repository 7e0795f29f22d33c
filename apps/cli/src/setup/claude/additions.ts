/** What the setup adds to Claude Code on request. */
import { existsSync, lstatSync, readFileSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { claudeHome, prepareSkill, removeSkill, skillFile } from "../../skill/install.ts";
import { prepareHooks } from "./hooks.ts";
import { prepareMcpEntry } from "./mcp-entry.ts";

export type AdditionName = "hooks" | "mcp" | "skill";

interface Placed {
  path: string;
  /** The file is there only because of the setup. */
  created: boolean;
}

export type Additions = Partial<Record<AdditionName, Placed>>;

interface Addition {
  label: string;
  path(): string;
  /** Throws where the file cannot take it, and gives what writes it. */
  prepare(path: string, cli: string[]): () => void;
  remove(path: string): void;
}

export const ADDITIONS: Record<AdditionName, Addition> = {
  hooks: {
    label: "hooks",
    path: () => resolve(claudeHome(), "settings.json"),
    prepare: prepareHooks,
    remove: (path) => prepareHooks(path)(),
  },
  mcp: {
    label: "MCP server",
    path: () => resolve(process.env.CLAUDE_CONFIG_DIR || homedir(), ".claude.json"),
    prepare: prepareMcpEntry,
    remove: (path) => prepareMcpEntry(path)(),
  },
  skill: { label: "skill", path: () => skillFile(claudeHome()), prepare: prepareSkill, remove: removeSkill },
};

const NAMES = Object.keys(ADDITIONS) as AdditionName[];

export function listAdditions(additions: Additions): [AdditionName, Placed][] {
  return Object.entries(additions) as [AdditionName, Placed][];
}

/** What an earlier setup added stays, unless it is declined. Throws where a file cannot take its addition. */
export function planAdditions(asked: Partial<Record<AdditionName, boolean>>, earlier: Additions, cli: string[]) {
  const planned: Additions = {};
  for (const name of NAMES.filter((name) => asked[name] ?? earlier[name])) {
    const path = ADDITIONS[name].path();
    ADDITIONS[name].prepare(path, cli);
    planned[name] = earlier[name]?.path === path ? earlier[name] : { path, created: !existsSync(path) };
  }
  return planned;
}

export function removeAddition(name: AdditionName, { path, created }: Placed): void {
  ADDITIONS[name].remove(path);
  const isPlain = lstatSync(path, { throwIfNoEntry: false })?.isFile();
  if (created && isPlain && readFileSync(path, "utf8").trim() === "{}") rmSync(path);
}
