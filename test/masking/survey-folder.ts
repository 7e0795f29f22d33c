import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { applyMasks, scanSecrets } from "@downlink/secrets";

const LEAD_BYTES = 40;
const LOOKS: [string, RegExp][] = [
  ["a git hash", /^(?:[0-9a-f]{40}|[0-9a-f]{64})$/],
  ["a UUID", /^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i],
];

export interface MaskedValue {
  rule: string;
  /** The masked text before its first occurrence. */
  lead: string;
  /** Enough to judge it by, without the value. */
  outline: string;
  count: number;
}

/** What the built-in rules mask in the files under a folder, by distinct value, and what finding it costs. */
export function surveyFolder(folder: string) {
  const values = new Map<string, MaskedValue>();
  const totals = { bytes: 0, cpuSeconds: 0 };
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const path = join(folder, name);
    if (!/\.(?:jsonl?|txt)$/.test(name) || !statSync(path).isFile()) continue;
    const bytes = readFileSync(path);
    const before = process.cpuUsage();
    const findings = scanSecrets(bytes, { format: name.endsWith(".txt") ? "text" : "json" });
    const { user, system } = process.cpuUsage(before);
    totals.cpuSeconds += (user + system) / 1e6;
    totals.bytes += bytes.length;
    for (const { rule, span } of findings) {
      const value = bytes.toString("utf8", ...span);
      const lead = bytes.toString("utf8", Math.max(span[0] - LEAD_BYTES, 0), span[0]);
      const known = values.get(value) ?? { rule, lead, outline: outline(value), count: 0 };
      values.set(value, { ...known, count: known.count + 1 });
      applyMasks(bytes, [span]);
    }
  }
  return { ...totals, values: [...values.values()].sort((a, b) => a.rule.localeCompare(b.rule)) };
}

function outline(value: string): string {
  const [look] = LOOKS.find(([, pattern]) => pattern.test(value)) ?? [];
  if (look) return `like ${look}`;
  return `${value
    .slice(0, 24)
    .replace(/\p{Ll}/gu, "a")
    .replace(/\p{Lu}/gu, "A")
    .replace(/\d/g, "9")} (${value.length})`;
}
