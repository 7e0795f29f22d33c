/** The sums beneath all statistics. Visibility and filters come first; only then do copies collapse. */
import type { Grouping, SessionSelection, TokenTotals } from "@downlink/protocol";
import { type RawBuilder, sql } from "kysely";
import type { Viewer } from "../access/tokens.ts";
import type { Tx } from "../database/database.ts";
import { selectedSessions, usedModel } from "../sessions/selection.ts";

const HOUR_MS = 3_600_000;

/** What a whole session belongs to. */
export type SessionGrouping = Exclude<Grouping, "model" | "tool">;

interface Keyed {
  key: string | null;
}

export class Census {
  readonly #tx: Tx;
  readonly #selection: SessionSelection;
  readonly #chosen: RawBuilder<unknown>;

  constructor(tx: Tx, viewer: Viewer, selection: SessionSelection) {
    this.#tx = tx;
    this.#selection = selection;
    this.#chosen = sql`${selectedSessions(tx, viewer, selection).selectAll("sessions")}`;
  }

  sessions(by: SessionGrouping) {
    return this.#rows<Keyed & { sessions: number; messages: number; tool_calls: number }>(sql`
      select ${this.#key(by)} as key, count(*) as sessions, sum(message_count) as messages,
        coalesce(sum((select sum((tool->1)::integer) from jsonb_array_elements(tools) tool)), 0) as tool_calls
      from ${this.#counted} s group by 1`);
  }

  storage(by: SessionGrouping) {
    return this.#rows<Keyed & { raw_bytes: number; stored_bytes: number }>(sql`
      select ${this.#key(by)} as key, sum(size) as raw_bytes, sum(packed_size) as stored_bytes
      from ${this.#chosen} s join sources on session_id = s.id group by 1`);
  }

  tools() {
    return this.#rows<{ key: string; sessions: number; tool_calls: number }>(sql`
      select tool->>0 as key, count(*) as sessions, sum((tool->1)::integer) as tool_calls
      from ${this.#counted} s, jsonb_array_elements(tools) tool group by 1`);
  }

  tokens(by: Exclude<Grouping, "tool">) {
    const { since, until, model } = this.#selection;
    const hourOf = (date: Date) => Math.floor(date.getTime() / HOUR_MS);
    const conditions = [
      sql`live`,
      ...(since ? [sql`hour >= ${hourOf(since)}`] : []),
      ...(until ? [sql`hour <= ${hourOf(until)}`] : []),
      ...(model ? [usedModel(model)] : []),
    ];
    const key = by === "model" ? sql`model` : by === "day" ? sql`(date 'epoch' + hour / 24)::text` : this.#key(by);
    const rows = sql`${key} as key, session_id, input, output, cache_read, cache_write
      from usage join streams on streams.id = stream_id join ${this.#chosen} s on s.id = session_id
      where ${sql.join(conditions, sql` and `)}`;
    return this.#rows<Keyed & TokenTotals & { sessions: number }>(sql`
      select key, count(distinct session_id) as sessions, sum(input) as input_tokens, sum(output) as output_tokens,
        sum(cache_read) as cache_read_tokens, sum(cache_write) as cache_write_tokens
      from (select ${rows} and copies = 0 union all (
        select distinct on (copies, hour, model) ${rows} and copies <> 0
        order by copies, hour, model, output desc, session_id)) once
      group by 1`);
  }

  /** Of a session that several machines pushed, the fullest copy. */
  get #counted() {
    return sql`(
      select distinct on (external_id, started_at) * from ${this.#chosen} s
      order by external_id, started_at, message_count desc, id)`;
  }

  #key(by: SessionGrouping) {
    return {
      project: sql`s.project`,
      agent: sql`s.agent`,
      machine: sql`(select name from machines where id = s.machine_id)`,
      user: sql`(select name from users where id = s.owner_id)`,
      day: sql`greatest(s.started_at, ${this.#selection.since ?? null})::date::text`,
    }[by];
  }

  async #rows<Row>(query: RawBuilder<unknown>): Promise<Row[]> {
    return (await query.execute(this.#tx)).rows as Row[];
  }
}
