/** Puts scored blocks in order: one by one, or session by session. */
import type { SearchRequest } from "@downlink/protocol";
import type { Scope } from "../scope.ts";
import { Best, type Candidate } from "./best.ts";
import { type Scored, TIER_SPAN } from "./score-blocks.ts";
import type { SessionScores } from "./score-sessions.ts";
import { SESSION_SHARE } from "./weights.ts";

/** Within one second, blocks keep the order of their file. Small enough for a million blocks, and still exact. */
const SEQ_STEP = 2 ** -20;
/** How many of a session's best blocks may turn out to be copies before it has nothing left to show. */
const SPARE_HITS = 30;

export interface WholeSessions extends SessionScores {
  /** Sessions with so many clauses, in whichever blocks, come first. Without it, the best block's tier decides. */
  tierAt?: number;
}

type RankedSession = { session: number; order: number };

export class Ranking {
  readonly #scored: Scored[];
  readonly #scope: Scope;
  readonly #sort: SearchRequest["sort"];
  /** By date, weak matches would bury good ones, so only the blocks with the most clauses take part. */
  readonly #minClauses: number = 0;

  constructor(scored: Scored[], scope: Scope, sort: SearchRequest["sort"]) {
    this.#scored = scored;
    this.#scope = scope;
    this.#sort = sort;
    if (sort === "relevance") return;
    for (const { docs, clauses } of scored) {
      for (let at = 0; at < docs.length; at++) if (clauses[at]! > this.#minClauses) this.#minClauses = clauses[at]!;
    }
  }

  blocks(count: number): Candidate[] {
    const best = new Best(count);
    this.#offer(new Array(this.#scope.sessions.length + 1).fill(best));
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
    const best = new Float64Array(sessions.length + 1).fill(Number.NEGATIVE_INFINITY);
    for (const scored of this.#scored) {
      const { docs, columns, clauses, scores } = scored;
      for (let at = 0; at < docs.length; at++) {
        if (clauses[at]! < this.#minClauses) continue;
        const session = sessionOf[columns.stream[docs[at]!]!]!;
        const order = whole?.tierAt === undefined ? this.#orderOf(scored, at) : scores[at]!;
        if (order > best[session]!) best[session] = order;
      }
    }
    const ranked: RankedSession[] = [];
    for (let session = 1; session < best.length; session++) {
      if (best[session] === Number.NEGATIVE_INFINITY) continue;
      const tier = whole?.tierAt !== undefined && whole.clauses[session]! >= whole.tierAt ? TIER_SPAN : 0;
      ranked.push({ session, order: tier + best[session]! + SESSION_SHARE * (whole?.scores[session] ?? 0) });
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
    const { sessionOf, preference } = this.#scope;
    for (const scored of this.#scored) {
      const { docs, columns, clauses, scores } = scored;
      for (let at = 0; at < docs.length; at++) {
        const doc = docs[at]!;
        const stream = columns.stream[doc]!;
        const session = sessionOf[stream]!;
        const best = collectors[session];
        if (!best || clauses[at]! < this.#minClauses) continue;
        const order = this.#orderOf(scored, at);
        if (order < best.threshold) continue;
        const [key, seq] = [columns.key[doc]!, columns.seq[doc]!];
        best.add({
          order,
          score: scores[at]!,
          clauses: clauses[at]!,
          preference: preference[stream]!,
          key,
          stream,
          seq,
          session,
        });
      }
    }
  }

  #orderOf({ docs, columns, scores, tiers }: Scored, at: number): number {
    if (this.#sort === "relevance") return tiers[at]! * TIER_SPAN + scores[at]!;
    const moment = columns.time[docs[at]!]! + columns.seq[docs[at]!]! * SEQ_STEP;
    return this.#sort === "newest" ? moment : -moment;
  }
}
