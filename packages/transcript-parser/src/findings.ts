import { Fields } from "./json/fields.ts";
import type { Anomalies, Block, Facts, Parsed, Usage } from "./model.ts";
import { cleanText } from "./text.ts";

const MAX_UNKNOWN_TYPES = 20;
const FURTHER_TYPES = "(other)";

export type FindingsState = {
  facts: Pick<Facts, keyof Facts>;
  anomalies: Pick<Anomalies, keyof Anomalies>;
  time?: number;
  lastDamagedLine?: number;
};

/** Collects what is found in one file, and applies the rules that hold for every agent. */
export class Findings {
  readonly facts: Facts;
  readonly anomalies: Anomalies;
  readonly fields = new Fields(() => this.damaged());
  /** Where the line being read starts. */
  offset = 0;
  private time?: number;
  private lastDamagedLine?: number;
  private parsed: Parsed = { blocks: [], usage: [] };

  constructor(state?: FindingsState) {
    this.facts = { ...state?.facts };
    this.anomalies = structuredClone(state?.anomalies) ?? { damagedLines: 0, oversizedLines: 0, unknownRecords: {} };
    this.time = state?.time;
    this.lastDamagedLine = state?.lastDamagedLine;
  }

  /** Dates everything that is added from now on. */
  setTime(time: number | undefined): void {
    if (time === undefined) return;
    this.time = time;
    this.facts.startedAt = Math.min(time, this.facts.startedAt ?? time);
    this.facts.endedAt = Math.max(time, this.facts.endedAt ?? time);
  }

  /** Gives the block back, unless it had nothing to say. */
  addBlock(draft: Omit<Block, "offset" | "time" | "opensTurn">, { trim = true } = {}): Block | undefined {
    const clean = cleanText(draft.text);
    const text = trim ? clean.trimEnd() : clean;
    if (!text && !draft.tool) return undefined;
    // Spelled out, because spreading the draft made the whole parse 5% slower.
    const { kind, origin, subagent, branch, model, tool } = draft;
    const block = { kind, text, offset: this.offset, origin, time: this.time, subagent, branch, model, tool };
    this.parsed.blocks.push(block);
    return block;
  }

  addUsage({ responseId, model, input, output, cacheRead, cacheWrite }: Omit<Usage, "time">): void {
    this.parsed.usage.push({ responseId, model, time: this.time, input, output, cacheRead, cacheWrite });
  }

  /** A line counts once, however many faults it has. */
  damaged(): void {
    if (this.lastDamagedLine !== this.offset) this.anomalies.damagedLines++;
    this.lastDamagedLine = this.offset;
  }

  unknownRecord(type: string): void {
    // Through a map, because a type may be named like a member of Object.prototype.
    const counts = new Map(Object.entries(this.anomalies.unknownRecords));
    const key = counts.has(type) || counts.size < MAX_UNKNOWN_TYPES ? type : FURTHER_TYPES;
    this.anomalies.unknownRecords = Object.fromEntries(counts.set(key, (counts.get(key) ?? 0) + 1));
  }

  /** Hands over what was added since the last call. */
  drain(): Parsed {
    const { parsed } = this;
    this.parsed = { blocks: [], usage: [] };
    return parsed;
  }

  save(): FindingsState {
    const { facts, anomalies, time, lastDamagedLine } = this;
    return structuredClone({ facts, anomalies, time, lastDamagedLine });
  }
}
