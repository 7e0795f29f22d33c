import fc from "fast-check";
import { expect, test } from "vitest";
import { selects, wordKey, wordsStartingWith } from "./terms.ts";
import { tokenize } from "./tokenizer.ts";

function formsByPosition(text) {
  const tokens = tokenize(text);
  const words = [];
  for (let token = 0; token < tokens.count; token++) {
    const position = tokens.positions[token];
    words[position] = [words[position] ?? [], tokens.form(token)].flat().join("|");
  }
  return words.join(" ");
}

test.each([
  ["getUserById", "getuserbyid|get|user|by|id"],
  ["HTTPServer URLs utf8Decode", "httpserver|http|server urls utf8decode|utf8|decode"],
  ["snake_case kebab-case src/a.ts", "snake case kebab case src a ts"],
  ["C++ c# #12 100% --no-verify a--b", "c|c++ c|c# 12|#12 100|100% no|--no verify a b"],
  ["Café cafe\u0301 ŁÓDŹ ＡＢ", "cafe cafe lodz ab"],
  ["数据库𠮷 ok🚀", "数 据 库 𠮷 ok 🚀"],
  ["one\0two\u2028three", "one two three"],
  ["     1→first\n    12→second\n1→2", "first second 2"],
  ["went 3→4", "went 3 4"],
])("splits %j", (text, expected) => expect(formsByPosition(text)).toBe(expected));

test("tokens have equal hashes exactly when they have equal forms", () => {
  const pieces = fc.constantFrom("a", "A", "é", "e", "\u0301", "B", "1", "#", "-", " ", "語", "x".repeat(60));
  const property = fc.property(fc.array(pieces, { maxLength: 60, size: "max" }), (parts) => {
    const tokens = tokenize(parts.join(""));
    const all = Array.from({ length: tokens.count }, (_, token) => ({
      form: tokens.form(token),
      hashes: tokens.hashes.slice(2 * token, 2 * token + 2).join(),
    }));
    const count = (name) => new Set(all.map(name)).size;
    const pairs = count(({ form, hashes }) => `${form} ${hashes}`);
    expect([count(({ form }) => form), count(({ hashes }) => hashes)]).toEqual([pairs, pairs]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("every start of a word finds it, whatever its stem", () => {
  const stems = ["run", "runn", "happ", "hop", "possib", "relat", "d", "sk", "organ", "gener", "decis", "analog"];
  const endings = ["", "s", "y", "ies", "ing", "ying", "ed", "ility", "ional", "ization", "iveness", "ently", "ency"];
  for (const word of stems.flatMap((stem) => endings.map((ending) => stem + ending))) {
    for (let length = 1; length <= word.length; length++) {
      expect(selects(wordsStartingWith(word.slice(0, length)), wordKey(word)), `${word} by ${length}`).toBe(true);
    }
    expect(selects(wordsStartingWith(`${word}q`), wordKey(word))).toBe(false);
  }
});
