import { styled } from "@downlink/views/lines";
import { expect, test } from "vitest";
import { Output } from "./output.ts";

function written(isTTY, env, use) {
  const chunks = [];
  use(new Output({ isTTY, columns: 10, write: (text) => chunks.push(text) }, env));
  return chunks.join("");
}

test("outside text cannot steer the terminal, styled or not", () => {
  const hostile = "é\x1b[2J\x9b\r\n\u202e";
  const shown = String.raw`é\u001b[2J\u009b\u000d\u000a\u202e`;
  const text = written(true, {}, (output) => output.print([hostile, styled("red", hostile)]));
  expect(text).toBe(`${shown}\x1b[31m${shown}\x1b[39m\n`);
});

test.each([
  [true, { NO_COLOR: "1" }],
  [true, { TERM: "dumb" }],
  [false, {}],
])("no colour with a terminal: %s and %j", (isTTY, env) => {
  expect(written(isTTY, env, (output) => output.print(styled("red", "plain")))).toBe("plain\n");
});

test("a status fits its line and gives way to output, and a pipe never sees it", () => {
  const use = (output) => {
    output.status("0123456789abc");
    output.print("done");
  };
  expect(written(true, {}, use)).toBe("\r\x1b[K012345678\r\x1b[Kdone\n");
  expect(written(false, {}, use)).toBe("done\n");
});
