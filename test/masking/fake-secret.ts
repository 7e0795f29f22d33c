import type { Random } from "../generator/random.ts";
import type { Kind } from "./kinds.ts";

const UPPER = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LETTERS = UPPER + UPPER.toLowerCase();
const DIGITS = "0123456789";
const ALPHABETS: Record<string, string> = {
  digits: DIGITS,
  hex: `${DIGITS}abcdef`,
  letters: LETTERS,
  alnum: LETTERS + DIGITS,
  base32: `${UPPER}234567`,
  bech32: "QPZRY9X8GF2TVDW0S3JN54KHCE6MUA7L",
  base64: `${LETTERS}${DIGITS}+/`,
  url: `${LETTERS}${DIGITS}-_`,
  symbols: `${LETTERS}${DIGITS}!@#$%^&*`,
};

/** A secret has leaked if this many consecutive characters of its secret part remain. */
const TELLING_LENGTH = 8;

export interface FakeSecret {
  value: string;
  /** Every run of its random characters that would count as a leak. */
  traces: string[];
}

export function fakeSecret({ shape }: Pick<Kind, "shape">, random: Random): FakeSecret {
  const traces: string[] = [];
  const value = shape.replace(/\{(\w+):(\d+)\}/g, (_, name: string, length: string) => {
    const alphabet = [...(ALPHABETS[name] as string)];
    const part = Array.from({ length: Number(length) }, () => random.pick(alphabet)).join("");
    for (let end = TELLING_LENGTH; end <= part.length; end++) traces.push(part.slice(end - TELLING_LENGTH, end));
    return part;
  });
  return { value, traces };
}
