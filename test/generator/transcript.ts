import { randomUUID } from "node:crypto";
import { join, posix, win32 } from "node:path";
import { HOUR, MAIN_MODEL } from "./constants.ts";
import { GrowingFile } from "./growing-file.ts";
import { Random, type Seed } from "./random.ts";
import { type ResponseOptions, Thread } from "./thread.ts";
import {
  agentProgress,
  bashCall,
  bashProgress,
  editCall,
  persistedOutput,
  readCall,
  type ToolCall,
} from "./tool-calls.ts";
import { sumUsage, type Usage } from "./usage.ts";

export interface TranscriptOptions {
  id?: string;
  cwd?: string;
  branch?: string;
  /** An hour ago by default. */
  start?: Date | string;
  model?: string;
  /** Fixes every id and token count. Without it, no two transcripts share an id. */
  seed?: Seed;
}

export interface SubagentOptions {
  id?: string;
  layout?: "nested" | "flat" | "progress-only";
  /** Also repeat the subagent's records in the parent, as progress. */
  mirrored?: boolean;
  /** The result that the parent receives. */
  report?: string;
}

/** Builds one Claude Code session, record by record. */
export class Transcript {
  readonly id: string;
  readonly cwd: string;
  readonly #thread: Thread;
  /** Subagent and side files, by their path in the project's folder. */
  #companions = new Map<string, GrowingFile>();

  constructor(options: TranscriptOptions = {}) {
    const { cwd = "/home/dev/shop", branch = "main", model = MAIN_MODEL, seed = randomUUID() } = options;
    const random = new Random(seed);
    const time = new Date(options.start ?? Date.now() - HOUR).getTime();
    this.id = options.id ?? random.uuid();
    this.cwd = cwd;
    this.#thread = new Thread({ sessionId: this.id, cwd, branch, model, time }, random);
  }

  /** Each response once, subagents included. Raw records, and the history that a fork copied, are left out. */
  get usage(): Usage {
    return this.#thread.usage;
  }

  /** The characters held in all of the session's files. */
  get size(): number {
    const chunks = [this.#thread.file, ...this.#companions.values()].flatMap((file) => file.chunks);
    return chunks.reduce((sum, chunk) => sum + chunk.length, 0);
  }

  prompt(text: string): this {
    this.#thread.user(text);
    return this;
  }

  reply(text: string, options?: ResponseOptions): this {
    this.#thread.assistant({ type: "text", text }, options);
    return this;
  }

  /** Opens a response that the next reply or tool call continues, unless that names its own usage or model. */
  think(thinking: string): this {
    const signature = this.#thread.random.base62(200 + 4 * Math.ceil(thinking.length / 3));
    this.#thread.assistant({ type: "thinking", thinking, signature });
    return this;
  }

  tool(name: string, input: object, output: ToolCall["output"], { error = false } = {}): this {
    return this.#call({ name, input, output, error });
  }

  /** Here and in `edit`, a relative path starts at the session's folder. */
  read(path: string, content: string): this {
    return this.#call(readCall(this.#absolute(path), content));
  }

  edit(path: string, oldText: string, newText: string, { original = oldText } = {}): this {
    return this.#call(editCall(this.#absolute(path), oldText, newText, original));
  }

  /** `ticks` is the number of progress records that show the output growing. */
  bash(command: string, output: string, { error = false, ticks = 0 } = {}): this {
    const call = { ...bashCall(command, output), error };
    const toolUseId = this.#use(call);
    for (let tick = 1; tick <= ticks; tick++) {
      this.#thread.progress(toolUseId, bashProgress(output.slice(0, (output.length * tick) / ticks), tick));
    }
    return this.#result(toolUseId, call);
  }

  /** A shell command whose output is in tool-results/, with its first 2,000 characters in the transcript. */
  sideFile(command: string, output: string): this {
    const path = `${this.id}/tool-results/b${this.#thread.random.hex(8)}.txt`;
    this.#companions.set(path, new GrowingFile(output));
    return this.bash(command, persistedOutput(posix.join("/home/dev", this.#projectFolder(), path), output));
  }

  injected(text: string): this {
    this.#thread.user(text, { isMeta: true });
    return this;
  }

  /** A prompt typed while the agent was busy. */
  queued(prompt: string): this {
    this.#thread.record({ attachment: { type: "queued_command", prompt, commandMode: "prompt" }, type: "attachment" });
    return this;
  }

  /** A slash command, named with or without its slash. */
  command(name: string, args = ""): this {
    const bare = name.replace(/^\//, "");
    return this.prompt(
      `<command-name>/${bare}</command-name>\n<command-message>${bare}</command-message>\n<command-args>${args}</command-args>`,
    );
  }

  title(customTitle: string): this {
    return this.raw({ type: "custom-title", customTitle, sessionId: this.id });
  }

  compact(summary: string): this {
    this.#thread.record(
      {
        parentUuid: null,
        logicalParentUuid: this.#thread.lastUuid,
        type: "system",
        subtype: "compact_boundary",
        content: "Conversation compacted",
      },
      { level: "info", compactMetadata: { trigger: "auto", preTokens: 160_000 } },
    );
    this.#thread.user(`This session is being continued from a previous conversation.\n\n${summary}`, {
      isCompactSummary: true,
    });
    return this;
  }

  /** Sets the time of the next record. */
  at(date: Date | string): this {
    this.#thread.setting.time = new Date(date).getTime();
    return this;
  }

  /** Later records name this working folder. The files stay where the session began. */
  enter(folder: string): this {
    this.#thread.setting.cwd = folder;
    return this;
  }

  switchBranch(name: string): this {
    this.#thread.setting.branch = name;
    return this;
  }

  /** Adds one line exactly as given, with no envelope. */
  raw(recordOrLine: object | string): this {
    this.#thread.line(typeof recordOrLine === "string" ? recordOrLine : JSON.stringify(recordOrLine));
    return this;
  }

  subagent(prompt: string, build: (sub: Transcript) => void, options: SubagentOptions = {}): this {
    const thread = this.#thread;
    const { id: agentId = `a${thread.random.hex(16)}`, layout = "nested", report = "Done." } = options;
    const agentType = "general-purpose";
    const toolUseId = this.#use({ name: "Agent", input: { subagent_type: agentType, prompt } });

    const sub = this.#offshoot(this.id);
    sub.#thread.setting.agentId = agentId;
    sub.#companions = this.#companions;
    build(sub.prompt(prompt));
    const { file, setting, usage } = sub.#thread;

    if (layout === "flat") this.#companions.set(`agent-${agentId}.jsonl`, file);
    if (layout === "nested") {
      const stem = `${this.id}/subagents/agent-${agentId}`;
      this.#companions.set(`${stem}.jsonl`, file);
      this.#companions.set(`${stem}.meta.json`, new GrowingFile(JSON.stringify({ agentType, toolUseId })));
    }
    if (layout === "progress-only" || options.mirrored) {
      for (const line of file.chunks) thread.progress(toolUseId, agentProgress(line, prompt, agentId));
    }
    thread.usage = sumUsage(thread.usage, usage);
    thread.setting.time = Math.max(thread.setting.time, setting.time);
    const content = [{ type: "text", text: report }];
    return this.#result(toolUseId, { output: content, twin: { status: "completed", prompt, agentId, content } });
  }

  /** A new session that begins with a copy of the main file, record and message ids included. */
  fork(): Transcript {
    const fork = this.#offshoot();
    for (const line of this.#thread.file.chunks) {
      fork.#thread.file.chunks.push(line.replace(`"sessionId":"${this.id}"`, `"sessionId":"${fork.id}"`));
    }
    fork.#thread.lastUuid = this.#thread.lastUuid;
    return fork;
  }

  /** The main file. */
  text(): string {
    return this.#thread.file.chunks.join("");
  }

  /** Appends what is new to the session's files under `home`, and returns the main file's path. */
  write(home: string): string {
    const folder = join(home, this.#projectFolder());
    const main = join(folder, `${this.id}.jsonl`);
    for (const [path, file] of this.#companions) file.writeTo(join(folder, path));
    this.#thread.file.writeTo(main);
    return main;
  }

  /** Writes, then forgets what was written, so that a session can outgrow memory. */
  flush(home: string): string {
    const main = this.write(home);
    this.#thread.file.forget();
    this.#companions.clear();
    return main;
  }

  #call(call: ToolCall): this {
    return this.#result(this.#use(call), call);
  }

  #use({ name, input }: Pick<ToolCall, "name" | "input">): string {
    const id = `toolu_01${this.#thread.random.base62(22)}`;
    this.#thread.assistant({ type: "tool_use", id, name, input });
    return id;
  }

  #result(toolUseId: string, { output, twin = output, error }: Omit<ToolCall, "name" | "input">): this {
    const block = { tool_use_id: toolUseId, type: "tool_result", content: output, is_error: error };
    this.#thread.user([block], undefined, { toolUseResult: error ? output : twin });
    return this;
  }

  #offshoot(id?: string): Transcript {
    const { cwd, branch, model, time } = this.#thread.setting;
    return new Transcript({ id, cwd, branch, model, start: new Date(time), seed: this.#thread.random.uuid() });
  }

  #absolute(path: string): string {
    // Windows counts a leading slash as absolute too, so this test serves both styles.
    return win32.isAbsolute(path) ? path : posix.join(this.cwd, path);
  }

  #projectFolder(): string {
    return `.claude/projects/${this.cwd.replace(/[^a-zA-Z0-9]/g, "-")}`;
  }
}
