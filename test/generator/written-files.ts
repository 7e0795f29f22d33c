import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { recordsOf, usageOf } from "./records.ts";
import type { Usage } from "./usage.ts";

// For the generator's own tests, which read its output back without the product's parser.

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "downlink-generator-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function filesIn(folder: string, extension: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return paths.filter((path) => path.endsWith(extension)).sort();
}

export function transcriptsIn(folder: string): string[] {
  return filesIn(folder, ".jsonl").map((path) => readFileSync(join(folder, path), "utf8"));
}

export function usageIn(folder: string): Usage {
  return usageOf(transcriptsIn(folder).flatMap(recordsOf));
}
