import { Random } from "../random.ts";

/** Roughly in order of frequency, in conversations about code. */
const ENGLISH = `the to and a is in of that it for this I with not now be on we are let so but as from if can will by
an you all me have or when no need was has which should do at then check there they use what one only also file test
error code run new first see more because just each into add still already before after any same here does would`;

const TECHNICAL = `file test error code function data type value name line build user result change fix update path
string request server config issue check call read write list time state output method field query version module
import client response message table index event key default case failed missing run command class object create
return set handle load token session cache database component service model task branch commit package script page
status option context input format parse log process source target existing current empty valid remove delete start
stop connection timeout retry queue worker thread lock memory buffer stream schema migration column row record
transaction route handler header body payload render layout style button form view filter sort search match pattern
count size limit offset length range batch job deploy release container image network port host permission role
account order payment price item warning exception trace debug assert mock fixture coverage dependency compile
interface argument parameter variable constant callback promise signal socket upload download directory folder
document comment review merge conflict rebase patch feature flag metric latency performance slow fast broken working
wrong correct expected actual different simple better instead without between through while where why how both every`;

const ONSETS = "b c d f g h l m n p r s t v w br cl st tr".split(" ");
const RHYMES = "a e i o u an en er in on or al el is ut".split(" ");
const VOCABULARY_SIZE = 60_000;

const FUNCTION_WORDS = ENGLISH.split(/\s+/);
export const COMMON_WORDS = TECHNICAL.split(/\s+/);

export function inventWord(random: Random, syllables: number): string {
  return Array.from({ length: syllables }, () => random.pick(ONSETS) + random.pick(RHYMES)).join("");
}

/** Picks with a probability that falls as 1 / (rank + `flatness`): the Zipf-Mandelbrot law. */
export function zipf<T>(random: Random, ranked: readonly T[], flatness = 2): T {
  const rank = flatness * (Math.exp(random.fraction() * Math.log1p(ranked.length / flatness)) - 1);
  return ranked[Math.floor(rank)] as T;
}

let contentWords: string[] | undefined;

/** A word of the one language that all seeds share: real words first, then a long tail of invented ones. */
export function contentWord(random: Random): string {
  contentWords ??= [...COMMON_WORDS, ...inventTail()];
  return zipf(random, contentWords);
}

export function functionWord(random: Random): string {
  return zipf(random, FUNCTION_WORDS);
}

function inventTail(): string[] {
  const random = new Random("vocabulary");
  return Array.from({ length: VOCABULARY_SIZE }, (_, rank) => inventWord(random, rank < 4000 ? 2 : 3));
}
