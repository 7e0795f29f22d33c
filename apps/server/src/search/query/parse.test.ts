import fc from "fast-check";
import { expect, test } from "vitest";
import { Highlighter } from "../snippet.ts";
import { parseIssueId } from "./issue.ts";
import { parseExactQuery, parseQuery } from "./parse.ts";

function outline(text) {
  const { clauses, excluded } = parseQuery(text);
  return [
    ...clauses.map(({ text, required }) => (required ? `"${text}"` : text)),
    ...excluded.map(({ text }) => `NOT ${text}`),
  ];
}

test.each([
  ['a "b c" d', ["a", '"b c"', "d"]],
  ['“curly quotes” "never closed', ['"curly quotes"', '"never closed"']],
  ["cat or dog OR bird food", ["cat or dog or bird", "food"]],
  ["or else or", ["or", "else"]],
  ['cache -redis -"read only"', ["cache", "NOT redis", "NOT read only"]],
  ["rm -rf --force -1", ["rm", "-rf", "--force", "-1"]],
  ["grep -B5 -count=1 -rw-r--r-- -mock", ["grep", "-B5", "-count=1", "-rw-r--r--", "NOT mock"]],
  ["find . -name x", ["find", "-name", "x"]],
  ["go test -race ./...", ["go", "test", "-race"]],
  ['make -race 2>&1 -"read only"', ["make", "-race", "2>&1", "NOT read only"]],
  ['"a | b" -mock', ['"a | b"', "NOT mock"]],
  ["Why did we drop the agent's cache?", ["drop", "agent", "cache?"]],
  ["what is it about", ["what", "is", "it", "about"]],
  ["no such file", ["no", "such", "file"]],
  ["twice twice", ["twice"]],
])("reads %j", (text, expected) => expect(outline(text)).toEqual(expected));

test.each([
  ["ABC-123", { key: "ABC-123" }],
  ["https://acme.atlassian.net/browse/ABC-123?x=1", { key: "ABC-123" }],
  [" #12 ", { number: "12" }],
  ["https://GitHub.com/acme/shop/pull/12/files", { number: "12", repo: "github.com/acme/shop" }],
  ["gitlab.com/acme/shop/-/merge_requests/7", { number: "7", repo: "gitlab.com/acme/shop" }],
])("reads the issue id %j", (text, expected) => expect(parseIssueId(text)).toEqual(expected));

test("any string is a query, and its snippets are whole characters with highlights inside them", () => {
  const piece = fc.oneof(
    fc.constantFrom('"', "-", "*", " ", " or ", "\n", "\0", "🚀", "語", "getUser", "x"),
    fc.string({ unit: "grapheme", maxLength: 2 }),
  );
  const text = (maxLength) => fc.array(piece, { maxLength, size: "max" }).map((pieces) => pieces.join(""));
  const property = fc.property(text(12), text(300), (q, around) => {
    for (const { clauses } of [parseQuery(q), parseExactQuery(q)]) {
      const highlighter = new Highlighter(clauses.map(({ patterns }) => ({ patterns, weight: 1 })));
      const { snippet, highlights } = highlighter.snippet(`${around} ${q} ${around}`);
      expect(snippet.isWellFormed()).toBe(true);
      const edges = [0, ...highlights.flat(), snippet.length];
      expect(edges).toEqual(edges.toSorted((a, b) => a - b));
      for (const [start, end] of highlights) expect(snippet.slice(start, end).isWellFormed()).toBe(true);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});
