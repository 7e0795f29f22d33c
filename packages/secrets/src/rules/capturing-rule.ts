import { endsAt } from "../escapes.ts";
import { matchAt, type Rule } from "../rule.ts";

interface Capture extends Omit<Rule, "find"> {
  /** Sticky at an anchor, and ending in one group: the secret. */
  pattern: RegExp;
  /** The same for an unfinished source, where `pattern` needs what comes after the secret. */
  partial?: RegExp;
  accepts(value: string): boolean;
}

export function capturingRule({ pattern, partial = pattern, accepts, ...rule }: Capture): Rule {
  return {
    ...rule,
    find({ text, unfinished }, at) {
      const match = matchAt(unfinished ? partial : pattern, text, at);
      if (!match) return;
      const end = at + match[0].length;
      return (unfinished ? endsAt(text, end) : accepts(match[1]!)) ? [[end - match[1]!.length, end]] : undefined;
    },
  };
}
