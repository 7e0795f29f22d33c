/** A 52-bit hash: the most that a number, and a Float64Array, holds exactly. It tells copies apart, not attackers. */
export function hash52(text: string): number {
  let [low, high] = [0x9e3779b9 | 0, 0x85ebca6b | 0];
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul(high ^ unit, 0x5bd1e995);
    high ^= high >>> 15;
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0);
}
