import fc from "fast-check";
import { expect, test } from "vitest";
import { AnchorScanner } from "./anchor-scanner.ts";

test("finds exactly what a plain search finds, at every alignment and in any case", () => {
  const letters = (limits) => fc.string({ unit: fc.constantFrom("a", "B", "b", "_"), ...limits });
  const anchorSets = fc.uniqueArray(letters({ minLength: 3, maxLength: 7 }), { minLength: 1 });
  const property = fc.property(anchorSets, letters({ size: "medium" }), (anchors, text) => {
    const found = [];
    const scanner = new AnchorScanner(anchors.map((anchor) => [anchor, anchor]));
    scanner.scan(Buffer.from(`${text}.`), (anchor, at) => found.push(`${anchor}@${at}`));
    const expected = anchors.flatMap((anchor) =>
      [...text.matchAll(new RegExp(`(?=${anchor})`, "gi"))].map(({ index }) => `${anchor}@${index}`),
    );
    expect(found.sort()).toEqual(expected.sort());
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
