import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { sumUsage, type Usage } from "./usage.ts";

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

export function recordsOf(text: string) {
  return text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Counts each response once, by its line with the most output. */
export function usageIn(folder: string): Usage {
  const responses = new Map<string, Usage>();
  for (const record of transcriptsIn(folder).flatMap(recordsOf)) {
    const { id, usage } = (record.data?.message ?? record).message ?? {};
    if (!usage || usage.output_tokens < (responses.get(id)?.output ?? 0)) continue;
    responses.set(id, {
      input: usage.input_tokens,
      output: usage.output_tokens,
      cacheRead: usage.cache_read_input_tokens,
      cacheWrite: usage.cache_creation_input_tokens,
    });
  }
  return sumUsage(...responses.values());
}
