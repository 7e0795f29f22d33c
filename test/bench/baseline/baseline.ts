import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { devNull } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { timed } from "../measure/timing.ts";
import { readTexts } from "./texts.ts";

const SHELL_FLAGS = ["-batch", "-bail", "-init", devNull];
const CREATE_TABLE = "create virtual table blocks using fts5(session unindexed, text, tokenize = porter);";

export function hasFts5(): boolean {
  return spawnSync("sqlite3", [...SHELL_FLAGS, ":memory:", CREATE_TABLE]).status === 0;
}

/**
 * The usual local design: every block in SQLite FTS5, ranked by BM25. It keeps no raw copy, masks nothing and crosses
 * no network. One `sqlite3` process serves throughout, so no figure includes its start.
 */
export class Baseline {
  indexMs = 0;
  readonly #shell;
  readonly #lines;
  readonly #errors;
  readonly #closed;

  constructor(folder: string) {
    this.#shell = spawn("sqlite3", [...SHELL_FLAGS, join(folder, "baseline.db")]);
    this.#lines = createInterface(this.#shell.stdout)[Symbol.asyncIterator]();
    this.#errors = text(this.#shell.stderr);
    this.#closed = once(this.#shell, "close");
  }

  async index(transcripts: string[]): Promise<void> {
    await this.#ask(`${CREATE_TABLE} pragma journal_mode = wal;`);
    this.indexMs = await timed(async () => {
      await pipeline(Readable.from(insertsOf(transcripts)), this.#shell.stdin, { end: false });
      await this.#ask("select 'done';");
    });
  }

  /** The sessions of the best blocks: those that have every word, or failing that any. */
  async search(query: string, limit: number): Promise<string[]> {
    const phrases = (query.match(/"[^"]+"|[^\s"]+/g) ?? []).map((term) => `"${term.replaceAll('"', "")}"`);
    const withAll = await this.#match(phrases.join(" AND "), limit);
    return withAll.length > 0 ? withAll : this.#match(phrases.join(" OR "), limit);
  }

  async close(): Promise<void> {
    this.#shell.stdin.destroy();
    await this.#closed;
  }

  async #match(expression: string, limit: number): Promise<string[]> {
    const hits = `select session, snippet(blocks, 1, '', '', '', 20) as snippet
      from blocks where blocks match ${literal(expression)} order by rank limit ${limit}`;
    const reply = await this.#ask(`select json_group_array(json_array(session, snippet)) from (${hits});`);
    return (JSON.parse(reply) as [string, string][]).map(([session]) => session);
  }

  /** For SQL that prints exactly one line. */
  async #ask(sql: string): Promise<string> {
    this.#shell.stdin.write(`${sql}\n`);
    const { done, value } = await this.#lines.next();
    if (done) throw new Error(`sqlite3 stopped: ${await this.#errors}`);
    return value;
  }
}

/** One statement, and so one transaction, for each file. */
function* insertsOf(transcripts: string[]): Iterable<string> {
  for (const path of transcripts) {
    const { session, texts } = readTexts(path);
    yield `insert into blocks select ${literal(session)}, value from json_each(${literal(JSON.stringify(texts))});\n`;
  }
}

function literal(value: string): string {
  return `'${value.replaceAll("'", "''")}'`;
}
