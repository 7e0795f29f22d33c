/** Puts scored blocks in order: one by one, or session by session. */
import type { SearchRequest } from "@downlink/protocol";
import { CURRENT, type Scope } from "../scope.ts";
import { Best, type Candidate } from "./best.ts";
import { type Scored, scoreIn, TIER_SPAN } from "./score-blocks.ts";
import { SESSION_SHARE } from "./weights.ts";

/** Within one second, blocks keep the order of their file. Small enough for a million blocks, and still exact. */
const SEQ_STEP = 2 ** -20;
/** How many of a session's best blocks may turn out to be copies before it has nothing left to show. */
const SPARE_HITS = 30;
/** The order of what takes no part. */
const OUT = Number.NEGATIVE_INFINITY;

export interface WholeSessions {
  /** Each session's own score, which joins that of its best block. */
  scores: Float32Array;
  /** Whether the tier of that block still comes first. */
  tiered: boolean;
}

type RankedSession = { session: number; order: number };

/** The best blocks by relevance alone. Most are dropped as they are scored, since they cannot reach those found so far. */
export function mostRelevant(scope: Scope, count: number, score: (wanted: Best) => Iterable<Scored>): Candidate[] {
  const best = new Best(count);
  const collectors = new Array(scope.sessions.length + 1).fill(best);
  for (const scored of score(best)) offer({ ...scored, orders: scored.ranks }, scope, collectors);
  return best.list();
}

export class Ranking {
  readonly #scored: Ordered[];
  readonly #scope: Scope;
  readonly #sort: SearchRequest["sort"];

  constructor(scored: Scored[], scope: Scope, sort: SearchRequest["sort"]) {
    this.#scored =
      sort === "relevance"
        ? scored.map((each) => ({ ...each, orders: each.ranks }))
        : byDate(scored, sort === "newest" ? 1 : -1);
    this.#scope = scope;
    this.#sort = sort;
  }

  blocks(count: number): Candidate[] {
    const best = new Best(count);
    const collectors = new Array(this.#scope.sessions.length + 1).fill(best);
    this.#offer(collectors);
    // A rewrite shifts blocks within their second, so the current copy of one may have just missed the cut.
    if (best.list().some(({ preference }) => preference < CURRENT)) {
      best.takeOnlyCopies();
      this.#offer(collectors);
    }
    return best.list();
  }

  /** The first `count` sessions, each as its best blocks. Without `whole`, a session ranks as its best block does. */
  sessions(count: number, perSession: number, whole?: WholeSessions): Candidate[][] {
    const ranked = this.#sessionOrders(whole);
    for (let pool = count + 10; ; pool *= 4) {
      const groups = this.#withoutCopies(ranked.slice(0, pool), perSession);
      if (groups.length >= count || pool >= ranked.length) return groups.slice(0, count);
    }
  }

  #sessionOrders(whole: WholeSessions | undefined): RankedSession[] {
    const { sessionOf, sessions } = this.#scope;
    const best = new Float64Array(sessions.length + 1).fill(OUT);
    for (const scored of this.#scored) keepGreatest(best, scored, sessionOf, whole?.tiered === false);
    const ranked: RankedSession[] = [];
    for (let session = 1; session < best.length; session++) {
      if (best[session] === OUT) continue;
      ranked.push({ session, order: best[session]! + SESSION_SHARE * (whole?.scores[session] ?? 0) });
    }
    return ranked.sort((a, b) => b.order - a.order);
  }

  /** A block is shown in one session only. One that loses its best block that way falls back with what it has left. */
  #withoutCopies(ranked: RankedSession[], perSession: number): Candidate[][] {
    const collectors = new Array<Best | undefined>(this.#scope.sessions.length + 1).fill(undefined);
    for (const { session } of ranked) collectors[session] = new Best(perSession + SPARE_HITS);
    this.#offer(collectors);

    const lists = ranked.map(({ session, order }) => ({ order, hits: collectors[session]!.list() }));
    const favoured = new Map<number, number>();
    for (const { key, preference } of lists.flatMap(({ hits }) => hits))
      favoured.set(key, Math.max(preference, favoured.get(key) ?? 0));
    const shown = new Set<number>();
    const groups = lists.flatMap(({ order, hits }) => {
      const own = hits.filter(({ key, preference }) => !shown.has(key) && preference === favoured.get(key));
      for (const { key } of own) shown.add(key);
      if (!own[0]) return [];
      return [{ order: this.#fallBack(order, hits[0]!, own[0]), hits: own.slice(0, perSession) }];
    });
    return groups.sort((a, b) => b.order - a.order).map(({ hits }) => hits);
  }

  #fallBack(order: number, best: Candidate, left: Candidate): number {
    if (best === left) return order;
    if (this.#sort !== "relevance") return left.order;
    const tierStart = left.clauses < best.clauses ? 0 : order - (order % TIER_SPAN);
    return tierStart + (order % TIER_SPAN) * Math.min(left.score / best.score, 1);
  }

  #offer(collectors: (Best | undefined)[]): void {
    for (const scored of this.#scored) offer(scored, this.#scope, collectors);
  }
}

type Ordered = Scored & { orders: Float64Array };

/** By date, weak matches would bury good ones, so only the blocks with the most clauses take part. */
function byDate(all: Scored[], direction: 1 | -1): Ordered[] {
  const most = Math.max(0, ...all.map(({ clauses }) => greatest(clauses)));
  return all.map((scored) => {
    const { docs, clauses, columns } = scored;
    const orders = new Float64Array(docs.length);
    for (let at = 0; at < docs.length; at++) {
      const moment = columns.time[docs[at]!]! + columns.seq[docs[at]!]! * SEQ_STEP;
      orders[at] = clauses[at] === most ? direction * moment : OUT;
    }
    return { ...scored, orders };
  });
}

function greatest(values: Uint8Array): number {
  let most = 0;
  for (let at = 0; at < values.length; at++) if (values[at]! > most) most = values[at]!;
  return most;
}

function keepGreatest(
  best: Float64Array,
  { docs, columns, orders }: Ordered,
  sessionOf: Int32Array,
  byScore: boolean,
): void {
  const { stream } = columns;
  for (let at = 0; at < docs.length; at++) {
    const session = sessionOf[stream[docs[at]!]!]!;
    const order = byScore ? scoreIn(orders[at]!) : orders[at]!;
    if (order > best[session]!) best[session] = order;
  }
}

function offer(scored: Ordered, { sessionOf, preference }: Scope, collectors: (Best | undefined)[]): void {
  const { docs, columns, orders } = scored;
  for (let at = 0; at < docs.length; at++) {
    const stream = columns.stream[docs[at]!]!;
    const session = sessionOf[stream]!;
    const best = collectors[session];
    const order = orders[at]!;
    if (best === undefined || order < best.threshold || order === OUT) continue;
    const [key, seq] = [columns.key[docs[at]!]!, columns.seq[docs[at]!]!];
    const [score, clauses] = [scoreIn(scored.ranks[at]!), scored.clauses[at]!];
    best.add({ order, score, clauses, preference: preference[stream]!, key, stream, seq, session });
  }
}
