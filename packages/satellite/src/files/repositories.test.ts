import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { scratch } from "../testing/scratch.ts";
import { Repositories } from "./repositories.ts";

const REMOTE = "example.com/acme/app";
const resolve = (cwd) => new Repositories().of(cwd);

function clone(remotes = { origin: "https://ana:hunter2@example.com/acme/app.git" }) {
  const { home } = scratch();
  vi.stubEnv("HOME", home);
  const app = join(home, "app");
  mkdirSync(join(app, "lib"), { recursive: true });
  execFileSync("git", ["init", "--quiet", app]);
  for (const remote of Object.entries(remotes)) execFileSync("git", ["-C", app, "remote", "add", ...remote]);
  return app;
}

afterEach(() => vi.unstubAllEnvs());

test("a folder within a clone gives its top and its remote, without the credential", async () => {
  const app = clone();
  expect(await resolve(join(app, "lib"))).toEqual({ root: app, remote: REMOTE });
});

test("the top is spelled as the transcript spells it", async () => {
  const app = clone();
  symlinkSync(app, `${app}-link`);
  expect((await resolve(`${app}-link/lib`)).root).toBe(`${app}-link`);
});

test.each([
  [{ fork: "git@example.com:ana/app", origin: "git@example.com:acme/app" }, REMOTE],
  [{ origin: "/srv/app.git", upstream: "git@example.com:acme/app" }, REMOTE],
  [{}, undefined],
])("the remotes %j give %s", async (remotes, remote) => {
  expect((await resolve(clone(remotes))).remote).toBe(remote);
});

test("a vanished worktree has its main clone's remote, and a vanished subfolder is in its clone", async () => {
  const app = clone();
  for (const gone of [`${app}.worktrees/feat/x`, `${app}/.worktrees/x`, `${app}/.claude/worktrees/x`]) {
    expect(await resolve(gone)).toEqual({ remote: REMOTE });
  }
  expect(await resolve(join(app, "gone", "too"))).toEqual({ root: app, remote: REMOTE });
  expect(await resolve(`${app}-gone`)).toEqual({});
});

test("a git hook's environment does not decide the repository", async () => {
  const app = clone();
  vi.stubEnv("GIT_DIR", join(clone({ origin: "git@example.com:other/thing" }), ".git"));
  expect((await resolve(app)).remote).toBe(REMOTE);
});

test("a relative folder has no repository, and without git there is no remote", async () => {
  const app = clone();
  expect(await resolve(".")).toEqual({});
  vi.stubEnv("PATH", app);
  expect(await resolve(app)).toEqual({ root: app });
});
