/** Token counts that do not overlap. */
export interface Usage {
  input: number;
  output: number;
  cacheRead: number;
  cacheWrite: number;
}

export function sumUsage(...parts: Partial<Usage>[]): Usage {
  const total = (counter: keyof Usage) => parts.reduce((sum, part) => sum + (part[counter] ?? 0), 0);
  return {
    input: total("input"),
    output: total("output"),
    cacheRead: total("cacheRead"),
    cacheWrite: total("cacheWrite"),
  };
}

/** Usage as an assistant record spells it. */
export function recordedUsage({ input, output, cacheRead, cacheWrite }: Usage) {
  return {
    input_tokens: input,
    cache_creation_input_tokens: cacheWrite,
    cache_read_input_tokens: cacheRead,
    cache_creation: { ephemeral_5m_input_tokens: cacheWrite, ephemeral_1h_input_tokens: 0 },
    output_tokens: output,
    service_tier: "standard",
  };
}
