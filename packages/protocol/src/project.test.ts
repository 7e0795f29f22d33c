import { expect, test } from "vitest";
import { mainFolder, normalizeRemote } from "./project.ts";

test.each([
  "https://github.com/acme/app.git",
  "https://github.com/acme/app/",
  "https://ana:hunter2@github.com/acme/app.git",
  "https://ana@example.com:p@ss@github.com/acme/app",
  "https://GitHub.com:8443/Acme/App.git?token=hunter2",
  "git@github.com:acme/app.git",
  "git@github.com:/acme/app.git",
  "github.com:acme/app",
  "ssh://git@github.com:22/acme/app.git/",
  "git://github.com/acme/app.git\r\n",
])("%j is github.com/acme/app", (url) => {
  expect(normalizeRemote(url)).toBe("github.com/acme/app");
});

test("subgroups are kept", () => {
  expect(normalizeRemote("git@gitlab.com:acme/web/app.git")).toBe("gitlab.com/acme/web/app");
});

test.each([
  "",
  "/srv/git/app.git",
  "../app",
  "file:///srv/git/app.git",
  "C:\\repos\\app",
  "C:/repos/app",
  "https://github.com",
  "https://ana:123/hunter2@github.com/acme/app",
  "https://ana:123/hun#ter2@github.com/acme/app",
  "ext::ssh host",
])("%j names no project", (url) => {
  expect(normalizeRemote(url)).toBeUndefined();
});

test.each([
  ["/src/app.worktrees/feat/x", "/src/app"],
  ["/src/app/.worktrees/fix/lib", "/src/app"],
  ["/src/app/.claude/worktrees/fix", "/src/app"],
  ["/src/app.worktrees/a/.claude/worktrees/b", "/src/app"],
  ["C:\\src\\app.worktrees\\feat\\x", "C:\\src\\app"],
  ["C:\\src\\app\\.claude\\worktrees\\fix", "C:\\src\\app"],
  ["/src/app/worktrees/docs", "/src/app/worktrees/docs"],
  ["/.worktrees/fix", "/.worktrees/fix"],
])("the main folder of %s is %s", (cwd, main) => {
  expect(mainFolder(cwd)).toBe(main);
});
