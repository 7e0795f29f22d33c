/** Walks the blocks of one stream, in bounded memory. Callers must have checked that its session is visible. */
import { sql } from "kysely";
import type { Db } from "../database/database.ts";
import { blocksOfPage } from "./pages.ts";
import type { BlockAddress, PlacedBlock } from "./stored-block.ts";

/** Most walks end within a page or two, so the first read is small and each further one twice as large. */
const FIRST_READ = 2;
const MAX_PAGES = 32;

interface Page {
  stream_id: number;
  first_seq: number;
  block_count: number;
  data: Buffer;
  blocks?: PlacedBlock[];
}

export class StreamReader {
  readonly #db: Db;
  readonly #stream: number;
  #recent: Page[] = [];

  constructor(db: Db, stream: number) {
    this.#db = db;
    this.#stream = stream;
  }

  /** From `first` to `last`, both included. Outside a snapshot it throws if the stream is replaced meanwhile. */
  async *walk(first: number, last: number, direction: "asc" | "desc" = "asc"): AsyncGenerator<PlacedBlock> {
    const step = direction === "asc" ? 1 : -1;
    let pages = FIRST_READ;
    for (let seq = step > 0 ? first : last; seq >= first && seq <= last; seq += step) {
      if (!this.#held(seq)) {
        await this.#read(step > 0 ? [seq, last] : [first, seq], direction, pages);
        pages = Math.min(pages * 2, MAX_PAGES);
      }
      const block = this.#held(seq);
      if (!block) throw new Error(`stream ${this.#stream} was replaced while it was being read`);
      yield block;
    }
  }

  async find({ offset, key }: Omit<BlockAddress, "source">): Promise<PlacedBlock | undefined> {
    // One line can fill many pages, so they are not all fetched at once.
    const { first, last } = await this.#pages()
      .select([
        sql<number>`coalesce(min(first_seq), 0)`.as("first"),
        sql<number>`coalesce(max(first_seq + block_count), 0) - 1`.as("last"),
      ])
      .where(sql<boolean>`${offset}::bigint between first_offset and last_offset`)
      .executeTakeFirstOrThrow();
    for await (const block of this.walk(first, last)) if (block.offset === offset && block.key === key) return block;
    return undefined;
  }

  #pages() {
    return this.#db.selectFrom("pages").where("stream_id", "=", this.#stream);
  }

  async #read([first, last]: [number, number], direction: "asc" | "desc", limit: number): Promise<void> {
    const pageOfFirst = this.#pages().select(sql<number>`max(first_seq)`.as("seq")).where("first_seq", "<=", first);
    const pages = await this.#pages()
      .select(["stream_id", "first_seq", "block_count", "data"])
      .where("first_seq", ">=", pageOfFirst)
      .where("first_seq", "<=", last)
      .orderBy("first_seq", direction)
      .limit(limit)
      .execute();
    this.#recent = [...pages, ...this.#recent].slice(0, MAX_PAGES);
  }

  #held(seq: number): PlacedBlock | undefined {
    const page = this.#recent.find(({ first_seq, block_count }) => seq >= first_seq && seq < first_seq + block_count);
    if (!page) return undefined;
    page.blocks ??= blocksOfPage(page);
    return page.blocks[seq - page.first_seq];
  }
}
