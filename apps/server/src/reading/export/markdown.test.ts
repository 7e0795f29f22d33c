import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { MarkdownFormat } from "./markdown.ts";

const MARKUP = ["`", "```", "````", "~~~", "\n", "\r", " ", "# ", "<b>", "[a](b)", "*", "_", "\\", "&amp;", "a"];
const markup = fc.array(fc.constantFrom(...MARKUP), { minLength: 1 }).map((parts) => parts.join(""));
const squeezed = (text) => text.replace(/\s/g, "");

test("no text leaves its fence and no name becomes markup, wherever a message is cut into pieces", () => {
  const property = fc.property(markup, fc.array(markup, { minLength: 1 }), (tool, pieces) => {
    const format = new MarkdownFormat();
    const opening = format.open({ id: "1", turn: 1, kind: "tool_use", role: "assistant", timestamp: null, tool });
    const document = [opening, ...pieces.map((piece) => format.text(piece)), format.close()].join("");
    const tokens = new MarkdownIt({ html: true }).parse(document, {});

    const [label, fences] = [tokens[4], tokens.slice(6)];
    expect(label.children.map(({ type, content }) => [type, squeezed(content)])).toEqual([
      ["text", squeezed(`${tool} call`)],
    ]);
    expect(fences.filter(({ type }) => type !== "fence")).toEqual([]);
    expect(squeezed(fences.map(({ content }) => content).join(""))).toBe(squeezed(pieces.join("")));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
