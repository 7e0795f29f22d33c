/** The terms by which filters find a block. */
import type { Block } from "@downlink/transcript-parser";
import { fileKey, type Label, labelKey } from "../../text-index/terms.ts";

const MAX_REMEMBERED = 1000;

/** The same few branches, models and tools come on block after block. */
function remembering(label: Label): (value: string) => string {
  const keys = new Map<string, string>();
  return (value) => {
    const known = keys.get(value);
    if (known) return known;
    if (keys.size >= MAX_REMEMBERED) keys.clear();
    const key = labelKey(label, value);
    keys.set(value, key);
    return key;
  };
}

const [branchKey, modelKey, toolKey] = [remembering("branch"), remembering("model"), remembering("tool")];

export function labelsOf({ branch, model, tool }: Pick<Block, "branch" | "model" | "tool">): string[] {
  const labels = tool?.files?.map(({ path }) => fileKey(path)) ?? [];
  if (branch) labels.push(branchKey(branch));
  if (model) labels.push(modelKey(model));
  if (tool?.name) labels.push(toolKey(tool.name));
  if (tool?.group) labels.push(toolKey(tool.group));
  return labels;
}
