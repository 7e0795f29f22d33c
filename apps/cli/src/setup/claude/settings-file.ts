/** Claude Code's JSON files, which belong to their user. */
import { existsSync, readFileSync } from "node:fs";
import { replaceFile } from "@downlink/satellite/replace-file";

export type Settings = Record<string, unknown>;

export function isObject(value: unknown): value is Settings {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function leftAlone(path: string, cause: string): Error {
  return new Error(`${path} ${cause}, so it is left alone. Mend it, and run this again.`);
}

/** Throws now if the file cannot be edited, and gives what saves it, with its indentation, line ends and mark. */
function prepareEdit(path: string, edit: (settings: Settings) => void): () => void {
  const text = existsSync(path) ? readFileSync(path, "utf8") : "";
  const settings = parse(path, text.trim() || "{}");
  const before = JSON.stringify(settings);
  edit(settings);
  if (JSON.stringify(settings) === before) return () => {};
  const json = JSON.stringify(settings, null, /^[ \t]+(?=")/m.exec(text)?.[0] ?? 2);
  const body = text.includes("\r\n") ? json.replaceAll("\n", "\r\n") : json;
  const [lead, trail] = [text.slice(0, Math.max(text.indexOf("{"), 0)), text.slice(text.trimEnd().length)];
  return () => replaceFile(path, lead + body + (text ? trail : "\n"));
}

/** Edits the object under a key, which is there only while it holds something. */
export function editSection(path: string, key: string, edit: (section: Settings) => void): () => void {
  return prepareEdit(path, (settings) => {
    const section = settings[key] ?? {};
    if (!isObject(section)) throw leftAlone(path, `has a "${key}" that is not an object`);
    const wasEmpty = Object.keys(section).length === 0;
    edit(section);
    if (Object.keys(section).length > 0) settings[key] = section;
    else if (!wasEmpty) delete settings[key];
  });
}

function parse(path: string, text: string): Settings {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    // The parser's own message would quote the file, which may hold keys.
    throw leftAlone(path, "is not valid JSON");
  }
  if (!isObject(value)) throw leftAlone(path, "does not hold a JSON object");
  return value;
}
