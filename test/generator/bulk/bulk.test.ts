import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { recordsOf } from "../records.ts";
import { scratchFolder, transcriptsIn } from "../written-files.ts";
import { generateBulk } from "./generate-bulk.ts";
import { generateLongSession } from "./generate-long-session.ts";
import { generateManyFiles } from "./generate-many-files.ts";

test("bulk has the size asked for and the byte shares of real transcripts", () => {
  const home = scratchFolder();
  generateBulk(home, { seed: 1, bytes: 20e6 });
  const text = transcriptsIn(home).join("");
  const records = recordsOf(text);
  const share = (parts: unknown[]) => JSON.stringify(parts.filter(Boolean)).length / text.length;
  expect(text.length / 20e6).toBeCloseTo(1, 1);
  expect(share(records.map((record) => record.toolUseResult))).toBeCloseTo(0.38, 1);
  expect(share(records.filter((record) => record.type === "progress"))).toBeCloseTo(0.19, 1);
});

test("bulk holds the queries, files and issues that it reports", () => {
  const home = scratchFolder();
  const { sessions, queries, files, issues } = generateBulk(home, { seed: 2, bytes: 5e6 });
  const texts = sessions.map(({ path }) => readFileSync(path, "utf8"));
  expect(texts.length).toBeGreaterThan(1);
  for (const [index, text] of texts.entries()) {
    expect(texts.filter((other) => other.includes(queries.rare[index])).length).toBe(1);
    for (const kind of ["common", "rare", "identifier", "phrase"] as const) {
      expect(text.includes(queries[kind][index].replaceAll('"', "")), kind).toBe(true);
    }
  }
  const everything = transcriptsIn(home).join("");
  const mentions = [...issues, ...files.map(({ project, path }) => `${project}/${path}`)];
  expect(mentions.filter((mention) => !everything.includes(mention))).toEqual([]);
});

test("a long session is one chain of records that ends in its last word and can grow", () => {
  const home = scratchFolder();
  const { lastWord, append } = generateLongSession(home, { seed: 1, bytes: 1e6 });
  const appended = append();
  const [text, ...others] = transcriptsIn(home);
  const records = recordsOf(text).filter((record) => record.uuid);
  expect(others).toEqual([]);
  expect(Buffer.byteLength(text)).toBeGreaterThan(1e6);
  expect(records.slice(1).map((record) => record.parentUuid)).toEqual(
    records.slice(0, -1).map((record) => record.uuid),
  );
  expect(records.slice(-2).map((record) => record.message.content.split(" ").at(-1))).toEqual([lastWord, appended]);
  expect(text.split(lastWord).length).toBe(2);
});

test("many files are as many sessions", () => {
  const home = scratchFolder();
  generateManyFiles(home, 150);
  expect(new Set(transcriptsIn(home).map((text) => recordsOf(text)[0].sessionId)).size).toBe(150);
});
