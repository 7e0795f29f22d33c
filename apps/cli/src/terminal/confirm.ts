import { agrees, canAsk } from "./ask.ts";

/** Throws `otherwise` unless the flag or a person says yes. */
export async function confirm(
  { yes }: { yes?: boolean },
  question: string,
  otherwise = "Nothing has changed.",
): Promise<void> {
  if (yes) return;
  if (!canAsk()) throw new Error(`${otherwise} Add --yes to confirm, or run this in a terminal.`);
  if (!(await agrees(question))) throw new Error(otherwise);
}
