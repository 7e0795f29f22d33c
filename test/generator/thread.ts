import { GrowingFile } from "./growing-file.ts";
import type { Random } from "./random.ts";
import { recordedUsage, sumUsage, type Usage } from "./usage.ts";

export interface Setting {
  sessionId: string;
  cwd: string;
  branch: string;
  model: string;
  /** Of the next record, in milliseconds. */
  time: number;
  agentId?: string;
}

export interface ResponseOptions {
  /** Counters that are left out are 0. */
  usage?: Partial<Usage>;
  model?: string;
}

type ResponseBlock = { type: string; [field: string]: unknown };

interface ModelResponse {
  id: string;
  requestId: string;
  model: string;
  usage: Usage;
}

/** One file's chain of records, each in Claude Code's envelope and key order. */
export class Thread {
  readonly file = new GrowingFile();
  usage = sumUsage();
  lastUuid: string | null = null;
  /** A response that has only thought so far, which the next block continues. */
  #unfinished?: ModelResponse;

  constructor(
    readonly setting: Setting,
    readonly random: Random,
  ) {}

  line(text: string): void {
    this.file.chunks.push(`${text}\n`);
  }

  /** Adds a record with `fields` before its id and time, and `trailing` after them. */
  record(fields: object, trailing?: object): void {
    const { sessionId, cwd, branch, agentId, time } = this.setting;
    const uuid = this.random.uuid();
    const record = {
      parentUuid: this.lastUuid,
      isSidechain: agentId !== undefined,
      userType: "external",
      cwd,
      sessionId,
      version: "2.1.72",
      gitBranch: branch,
      agentId,
      ...fields,
      uuid,
      timestamp: new Date(time).toISOString(),
      ...trailing,
    };
    this.line(JSON.stringify(record));
    this.lastUuid = uuid;
    this.setting.time += this.random.int(400, 6000);
    this.#unfinished = undefined;
  }

  user(content: string | object[], flags?: object, trailing?: object): void {
    this.record({ type: "user", message: { role: "user", content }, ...flags }, trailing);
  }

  progress(parentToolUseID: string, data: object): void {
    this.record({ type: "progress", data, toolUseID: `progress-${this.file.chunks.length}`, parentToolUseID });
  }

  assistant(block: ResponseBlock, options: ResponseOptions = {}): void {
    const continued = options.usage || options.model ? undefined : this.#unfinished;
    const response = continued ? this.#continue(continued) : this.#begin(options);
    const { id, requestId, model, usage } = response;
    const message = {
      model,
      id,
      type: "message",
      role: "assistant",
      content: [block],
      stop_reason: null,
      stop_sequence: null,
      usage: recordedUsage(usage),
    };
    this.record({ message, requestId, type: "assistant" });
    if (block.type === "thinking") this.#unfinished = response;
  }

  #begin({ usage: given, model = this.setting.model }: ResponseOptions): ModelResponse {
    const { random } = this;
    const usage = sumUsage(
      given ?? {
        input: random.int(1, 12),
        output: random.int(20, 600),
        cacheRead: random.int(12_000, 90_000),
        cacheWrite: random.int(100, 3000),
      },
    );
    this.usage = sumUsage(this.usage, usage);
    return { id: `msg_01${random.base62(22)}`, requestId: `req_011C${random.base62(20)}`, model, usage };
  }

  /** A later line of a response repeats its input counts while its output count grows. */
  #continue(response: ModelResponse): ModelResponse {
    const growth = { output: this.random.int(20, 600) };
    this.usage = sumUsage(this.usage, growth);
    return { ...response, usage: sumUsage(response.usage, growth) };
  }
}
