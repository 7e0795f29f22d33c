export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json | undefined };

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function parseJson(text: string): Json | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const OPAQUE_KEYS = ["base64", "encrypted_content"];

/** Encoded media, signatures and ciphertext are strings, but not text. */
function isOpaque(owner: JsonObject, key: string): boolean {
  if (key === "data") return owner.type === "base64" || owner.type === "image" || owner.type === "redacted_thinking";
  if (key === "signature") return owner.type === "thinking";
  return OPAQUE_KEYS.includes(key);
}

/** Every string of text inside a value, in order. It keeps its own stack, because nesting has no limit. */
export function textsIn(root: Json | undefined, skippedKeys: readonly string[] = []): string[] {
  const texts: string[] = [];
  const stack = [root];
  while (stack.length > 0) {
    const value = stack.pop();
    if (typeof value === "string") {
      if (value) texts.push(value);
    } else if (Array.isArray(value)) {
      for (const item of value.toReversed()) stack.push(item);
    } else if (isObject(value)) {
      for (const key of Object.keys(value).reverse()) {
        if (!skippedKeys.includes(key) && !isOpaque(value, key)) stack.push(value[key]);
      }
    }
  }
  return texts;
}
