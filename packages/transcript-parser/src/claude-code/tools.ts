import type { Fields } from "../json/fields.ts";
import type { BulkyField } from "../json/parse-record.ts";
import { isObject, type JsonObject, textsIn } from "../json/values.ts";
import type { FileTouch, ToolCall, ToolGroup } from "../model.ts";
import { Recent } from "../recent.ts";
import { oneLine } from "../text.ts";
import type { Draft } from "./draft.ts";
import { splitInjected } from "./user-text.ts";

const MAX_PENDING_CALLS = 64;
const MAX_TARGET_LENGTH = 300;

const TOOLS: [ToolGroup, string[]][] = [
  ["read", ["Read", "NotebookRead"]],
  ["edit", ["Write", "Edit", "MultiEdit", "NotebookEdit"]],
  ["shell", ["Bash", "PowerShell", "BashOutput", "KillBash", "KillShell"]],
  ["search", ["Grep", "Glob", "LS", "WebSearch"]],
  ["agent", ["Task", "Agent"]],
];
const GROUPS = new Map(TOOLS.flatMap(([group, names]) => names.map((name) => [name, group])));
const ACTIONS: Partial<Record<ToolGroup, FileTouch["action"]>> = { read: "read", edit: "write" };

/** `path` comes late, because beside a pattern it is only the scope of a search. */
const TARGET_KEYS = [
  "file_path",
  "notebook_path",
  "command",
  "pattern",
  "query",
  "url",
  "path",
  "skill",
  "description",
];
const SIDE_FILE = /^\s*<persisted-output>.{0,200}?Full output saved to: [^\n]*[\\/]([^\\/\s]{1,255})/s;

/** A structured twin of the tool result, and over a third of all bytes. Only a subagent's id is taken from it. */
export const RESULT_DETAILS: BulkyField = {
  name: "toolUseResult",
  ownerIn: (record) => (isObject(record.data) ? record.data.message : record),
};

export type ToolsState = [callId: string, name: string][];

/** Tool calls and their results. A result does not name its tool, so calls are remembered until it comes. */
export class Tools {
  private readonly pending: Recent<string>;

  constructor(
    private readonly fields: Fields,
    state?: ToolsState,
  ) {
    this.pending = new Recent(MAX_PENDING_CALLS, state);
  }

  call(part: JsonObject): Draft {
    const id = this.fields.name(part.id) ?? "";
    const name = this.fields.name(part.name) ?? "unknown";
    const tool = describe(id, name);
    this.pending.set(id, name);

    // A model wrote the input, so an odd shape in it is no damage.
    const input = isObject(part.input) ? part.input : {};
    const texts = textsIn(part.input);
    const target = TARGET_KEYS.map((key) => input[key]).find((value) => value && typeof value === "string");
    if (typeof target === "string") {
      texts.unshift(...texts.splice(texts.indexOf(target), 1));
      tool.target = oneLine(target, MAX_TARGET_LENGTH);
    }
    const action = tool.group && ACTIONS[tool.group];
    const path = action && target === (input.file_path ?? input.notebook_path) && this.fields.path(target);
    if (path) tool.files = [{ path, action }];
    return { kind: "tool_use", text: texts.join("\n"), tool };
  }

  result(part: JsonObject, record: JsonObject): Draft[] {
    const id = this.fields.name(part.tool_use_id) ?? "";
    const name = this.pending.take(id);
    const tool = name ? describe(id, name) : { id };
    const { own, spans } = splitInjected(textsIn(part.content, ["type", "media_type"]).join("\n"));

    if (part.is_error === true) tool.failed = true;
    const sideFile = SIDE_FILE.exec(own)?.[1];
    if (sideFile) tool.sideFile = this.fields.path(sideFile);
    if (!name || tool.group === "agent") {
      const details = record.toolUseResult;
      if (isObject(details)) tool.spawned = this.fields.name(details.agentId);
    }
    return [{ kind: "tool_result", text: own, tool }, ...spans];
  }

  save(): ToolsState {
    return [...this.pending];
  }
}

function describe(id: string, name: string): ToolCall {
  return { id, name, group: GROUPS.get(name) ?? "other" };
}
