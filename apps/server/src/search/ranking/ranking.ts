/** Puts scored blocks in order: one by one, or session by session. */
import type { SearchRequest } from "@downlink/protocol";
import type { Scope } from "../scope.ts";
import { Best, type Candidate } from "./best.ts";
import { type Scored, TIER, TIER_SPAN } from "./score-blocks.ts";
import { W } from "./weights.ts";

/** Within one second, blocks keep the order of their file. Small enough for a million blocks, and still exact. */
const SEQ_STEP = 2 ** -20;
/** How many of a session's best blocks may turn out to be copies before it has nothing left to show. */
const SPARE_HITS = 30;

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

  /**
   * The first `count` sessions, each as its best blocks. With `wholeScores`, a session's own score joins that of its
   * best block, and `tiered` says whether the tier of that block still comes first.
   */
  sessions(count: number, perSession: number, wholeScores: Float32Array | undefined, tiered: boolean): Candidate[][] {
    const ranked = this.#sessionOrders(wholeScores, tiered);
    for (let pool = count + 10; ; pool *= 4) {
      const groups = this.#withoutCopies(ranked.slice(0, pool), perSession);
      if (groups.length >= count || pool >= ranked.length) return groups.slice(0, count);
    }
  }

  #sessionOrders(wholeScores: Float32Array | undefined, tiered: boolean): { session: number; order: number }[] {
    const { sessionOf, sessions } = this.#scope;
    const best = new Float64Array(sessions.length + 1).fill(Number.NEGATIVE_INFINITY);
    for (const scored of this.#scored) {
      const { docs, columns, clauses, scores, tiers } = scored;
      for (let at = 0; at < docs.length; at++) {
        if (clauses[at]! < this.#minClauses) continue;
        const session = sessionOf[columns.stream[docs[at]!]!]!;
        const order = tiered
          ? this.#orderOf(scored, at)
          : scores[at]! * (tiers[at]! >= TIER.everyWord ? 1 + W.tierBoost : 1);
        if (order > best[session]!) best[session] = order;
      }
    }
    const ranked: { session: number; order: number }[] = [];
    for (let session = 1; session < best.length; session++) {
      if (best[session] === Number.NEGATIVE_INFINITY) continue;
      ranked.push({ session, order: best[session]! + W.sessionShare * (wholeScores?.[session] ?? 0) });
    }
    return ranked.sort((a, b) => b.order - a.order);
  }

  /** A block is shown in one session only. One that loses its best block that way falls back with what it has left. */
  #withoutCopies(ranked: { session: number; order: number }[], perSession: number): Candidate[][] {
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
    return this.#sort === "relevance" && order < TIER_SPAN ? order * Math.min(left.score / best.score, 1) : left.order;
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
