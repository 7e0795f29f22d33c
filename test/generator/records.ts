/** Reads generated transcripts back without the product's parser. */
import { sumUsage, type Usage } from "./usage.ts";

export function recordsOf(text: string) {
  return text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Counts each response once, by its line with the most output. */
export function usageOf(records: ReturnType<typeof recordsOf>): Usage {
  const responses = new Map<string, Usage>();
  for (const record of records) {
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
