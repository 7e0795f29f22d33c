import { MAX_JSON_DEPTH } from "./limits.ts";

export const TOO_DEEP = `JSON may be nested at most ${MAX_JSON_DEPTH} deep`;

/** Counts before it parses: a body of nothing but brackets would take a hundred times its size in memory. */
export function parseShallowJson(text: string): unknown {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += character === "\\" ? 1 : 0;
    else if (character === "]" || character === "}") depth--;
    else if ((character === "[" || character === "{") && ++depth > MAX_JSON_DEPTH) throw new RangeError(TOO_DEEP);
  }
  return JSON.parse(text);
}
