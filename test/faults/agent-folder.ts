/** One machine's transcripts, which an agent keeps changing. */
import { appendFileSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Transcript } from "../generator/index.ts";
import { Random } from "../generator/random.ts";
import type { Tally } from "./tally.ts";

/** Every line that is written has this word, then a *marker* that no other has. */
export const BEACON = "beacon";
export const MARKER = /beacon (m[\da-f]{12})\b/g;
export const SECRET = "ghp_x7Kq2mVd9RtB4nLc8ZwY1sHf6JgP3aUe5XoD";

const MAX_SESSIONS = 4;
const CHANGES = ["append", "append", "append", "half a line", "truncation", "rewrite", "move", "delete"] as const;
export type Change = (typeof CHANGES)[number];

interface Session {
  id: string;
  project: string;
  /** By their name in the archive: their path in the project's folder. */
  files: Map<string, string>;
}

export class AgentFolder {
  readonly home: string;
  readonly #random: Random;
  readonly #changes: Tally<Change>;
  readonly #sessions: Session[] = [];
  #unfinished?: { path: string; rest: string };

  constructor(home: string, seed: string, changes: Tally<Change>) {
    this.home = home;
    this.#random = new Random(seed);
    this.#changes = changes;
    while (this.#sessions.length < MAX_SESSIONS) this.#start();
  }

  /** What is on the disk now. */
  files(): { session: string; name: string; text: string }[] {
    return this.#sessions.flatMap((session) =>
      [...session.files].map(([name, path]) => ({
        session: session.id,
        name,
        text: readFileSync(this.#pathOf(session, path), "utf8"),
      })),
    );
  }

  change(): void {
    this.finishLine();
    const random = this.#random;
    const session = random.pick(this.#sessions);
    const path = this.#pathOf(session, random.pick([...session.files.values()]));
    const lines: string[] = readFileSync(path, "utf8").match(/.*\n/g) ?? [];
    const change = lines.length > 0 ? random.pick(CHANGES) : "append";
    const at = random.int(0, lines.length - 1);
    if (change === "append") appendFileSync(path, this.#text(session, path, random.chance(0.03) ? 1_200_000 : 0));
    if (change === "half a line") this.#startLine(path, this.#text(session, path, 0, false));
    if (change === "truncation") this.#replace(path, lines.slice(0, at));
    if (change === "rewrite") this.#replace(path, lines.with(at, this.#text(session, path)));
    if (change === "move") this.#move(session);
    if (change === "delete") this.#delete(session);
    this.#changes.add(change);
  }

  /** More than fits in the pages that a database has already. */
  bloat(): void {
    this.finishLine();
    const session = this.#random.pick(this.#sessions);
    const path = this.#pathOf(session, `${session.id}.jsonl`);
    const numbers = Array.from({ length: 40_000 }, () => this.#random.int(0, 999));
    appendFileSync(path, this.#transcript(session).reply(numbers.join(" ")).text());
  }

  finishLine(): void {
    if (this.#unfinished) appendFileSync(this.#unfinished.path, this.#unfinished.rest);
    this.#unfinished = undefined;
  }

  #start(): void {
    const id = this.#random.uuid();
    const agent = `agent-a${this.#random.hex(8)}.jsonl`;
    const [main, side] = [`${id}.jsonl`, `${id}/tool-results/out.txt`];
    const files = new Map([[main, main]]);
    if (this.#random.chance(0.5)) files.set(`${id}/${agent}`, `${id}/subagents/${agent}`);
    if (this.#random.chance(0.5)) files.set(side, side);
    const session = { id, project: this.#random.hex(6), files };
    for (const path of [...files.values()].map((file) => this.#pathOf(session, file))) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, this.#text(session, path));
    }
    this.#sessions.push(session);
  }

  #startLine(path: string, line: string): void {
    const cut = this.#random.int(1, line.length - 1);
    appendFileSync(path, line.slice(0, cut));
    this.#unfinished = { path, rest: line.slice(cut) };
  }

  #replace(path: string, lines: string[]): void {
    const draft = this.#random.chance(0.5) ? path : join(this.home, "draft");
    writeFileSync(draft, lines.join(""));
    renameSync(draft, path);
  }

  #move(session: Session): void {
    const from = this.#pathOf(session, "");
    session.project = this.#random.hex(6);
    mkdirSync(this.#pathOf(session, ""));
    for (const name of readdirSync(from)) renameSync(join(from, name), this.#pathOf(session, name));
  }

  #delete(session: Session): void {
    rmSync(this.#pathOf(session, ""), { recursive: true });
    this.#sessions.splice(this.#sessions.indexOf(session), 1);
    this.#start();
  }

  #text(session: Session, path: string, padding = 0, answered = true): string {
    const random = this.#random;
    const words = () => `${BEACON} m${random.hex(12)}${random.chance(0.1) ? ` with ${SECRET} in it` : ""}`;
    if (path.endsWith(".txt")) return `line ${random.hex(random.int(1, 12))}\n`;
    const transcript = this.#transcript(session).prompt(words());
    for (let left = padding; left > 0; left -= 200_000) transcript.bash("make", "compiled a module\n".repeat(5000));
    return (answered ? transcript.reply(words()) : transcript).text();
  }

  #transcript({ id }: Session): Transcript {
    return new Transcript({ id, seed: this.#random.uuid() });
  }

  #pathOf({ project }: Session, file: string): string {
    return join(this.home, ".claude", "projects", project, file);
  }
}
