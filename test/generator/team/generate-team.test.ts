import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { recordsOf } from "../records.ts";
import { filesIn, scratchFolder, transcriptsIn, usageIn } from "../written-files.ts";
import { generateTeam } from "./generate-team.ts";

const now = "2026-03-04T10:00:00.000Z";

test.each([
  [1, 1],
  [2, 3],
  [7, 6],
])("%i machines with %i sessions each hold what the team reports", (machines, sessionsPerMachine) => {
  const folder = scratchFolder();
  const team = generateTeam(folder, { seed: 1, machines, sessionsPerMachine, now });
  const text = transcriptsIn(folder).join("");
  const vocabulary = text.toLowerCase();
  expect(new Set(team.machines.map(({ id }) => id)).size).toBe(machines);
  expect(new Set(team.sessions.map(({ id }) => id)).size).toBe(machines * sessionsPerMachine);
  expect(
    team.queries.flatMap((query) => query.toLowerCase().split(" ")).filter((word) => !vocabulary.includes(word)),
  ).toEqual([]);
  expect(text).toContain(team.secret);
  expect(usageIn(folder)).toEqual(team.usage);
  expect(recordsOf(text).filter(({ timestamp }) => timestamp > now)).toEqual([]);
});

test("a team has clones that git can read, a fork and a side file", () => {
  const folder = scratchFolder();
  const { sessions } = generateTeam(folder, { seed: 1, machines: 2, sessionsPerMachine: 3 });
  for (const { cwd, project } of sessions) {
    const origin = execFileSync("git", ["config", "--local", "remote.origin.url"], { cwd, encoding: "utf8" });
    expect(origin).toBe(`https://github.com/acme/${project}.git\n`);
  }
  const openings = sessions.map(({ path }) => recordsOf(readFileSync(path, "utf8"))[0].uuid);
  expect(new Set(openings).size).toBe(sessions.length - 1);
  expect(filesIn(folder, ".txt")).toHaveLength(1);
});

test("the seed decides every byte", () => {
  const folder = scratchFolder();
  const generate = (seed: number) => {
    rmSync(folder, { recursive: true });
    generateTeam(folder, { seed, machines: 2, sessionsPerMachine: 2, now });
    return transcriptsIn(folder);
  };
  expect(generate(1)).toEqual(generate(1));
  expect(generate(1)).not.toEqual(generate(2));
});
