export interface ToolCall {
  name: string;
  input: object;
  /** What the model sees. */
  output: string | object[];
  /** The structured twin of the output that is recorded beside it, as `toolUseResult`. */
  twin?: unknown;
  error?: boolean;
}

const PREVIEW_LENGTH = 2000;

export function readCall(filePath: string, content: string): ToolCall {
  const lines = content.split("\n");
  return {
    name: "Read",
    input: { file_path: filePath },
    output: lines.map((line, index) => `${String(index + 1).padStart(6)}→${line}`).join("\n"),
    twin: { type: "text", file: { filePath, content, numLines: lines.length, startLine: 1, totalLines: lines.length } },
  };
}

export function editCall(filePath: string, oldString: string, newString: string, originalFile: string): ToolCall {
  const removed = oldString.split("\n").map((line) => `-${line}`);
  const added = newString.split("\n").map((line) => `+${line}`);
  const structuredPatch = [
    { oldStart: 1, oldLines: removed.length, newStart: 1, newLines: added.length, lines: [...removed, ...added] },
  ];
  return {
    name: "Edit",
    input: { replace_all: false, file_path: filePath, old_string: oldString, new_string: newString },
    output: `The file ${filePath} has been updated successfully.`,
    twin: { filePath, oldString, newString, originalFile, structuredPatch, userModified: false, replaceAll: false },
  };
}

export function bashCall(command: string, stdout: string): ToolCall {
  return {
    name: "Bash",
    input: { command },
    output: stdout,
    twin: { stdout, stderr: "", interrupted: false, isImage: false },
  };
}

/** What stands in the transcript for an output that went to a side file. */
export function persistedOutput(savedTo: string, output: string): string {
  return [
    "<persisted-output>",
    `Output too large (${(output.length / 1024).toFixed(1)}KB). Full output saved to: ${savedTo}`,
    "",
    "Preview (first 2KB):",
    output.slice(0, PREVIEW_LENGTH),
    "...",
    "</persisted-output>",
  ].join("\n");
}

export function bashProgress(fullOutput: string, elapsedTimeSeconds: number): object {
  const lines = fullOutput.split("\n");
  const output = lines.slice(-5).join("\n");
  return { type: "bash_progress", output, fullOutput, elapsedTimeSeconds, totalLines: lines.length };
}

/** A subagent's record as its parent's transcript repeats it. */
export function agentProgress(line: string, prompt: string, agentId: string): object {
  const { type, message, requestId, uuid, timestamp, toolUseResult } = JSON.parse(line);
  return {
    message: { type, message, requestId, uuid, timestamp, toolUseResult },
    normalizedMessages: [],
    type: "agent_progress",
    prompt,
    agentId,
  };
}
