import { expect, test } from "vitest";
import { covers, remotePattern, settlePlaces } from "./places.ts";

test.each([
  ["GitHub.com/Acme/*", "github.com/acme/*"],
  ["https://ana:hunter2@github.com/acme/shop.git/", "github.com/acme/shop"],
  ["git@github.com:acme/web-*", "github.com/acme/web-*"],
  ["git@work:acme/shop", "work:acme/shop"],
  ["work:acme/shop", "work:acme/shop"],
  ["acme/shop", undefined],
  ["../shop", undefined],
  ["github.com/*/shop", undefined],
  ["github.com/acme/a, github.com/acme/b", undefined],
])("the remote pattern %s is %s", (typed, spelled) => {
  expect(remotePattern(typed)).toBe(spelled);
});

test.each([
  ["github.com/acme/*", { remote: "github.com/acme/group/shop" }, true],
  ["github.com/acme/*", { remote: "github.com/acme-labs/shop" }, false],
  ["github.com/acme/*", {}, false],
  ["github.com/acme/shop", { remote: "github.com/acme/shop2" }, false],
  ["work:acme", { remote: "work/acme/shop" }, true],
  ["/code/shop", { folder: "/code/shop.worktrees/fix" }, true],
  ["/code/shop", { folder: "/code/shopping" }, false],
  ["c:/code", { folder: "C:\\Code\\shop" }, true],
])("%s covering %j is %s", (pattern, place, expected) => {
  expect(covers(pattern, { folder: "/x", ...place })).toBe(expected);
});

test("a vanished folder belongs to the repository that held it, but a repository inside that one does not", () => {
  const shop = { folder: "/shop/web", root: "/shop", remote: "example.com/acme/shop" };
  const inner = { folder: "/shop/notes", root: "/shop/notes" };
  const gone = ["/shop/old", "/shop/web", "/shop/notes/old", "/elsewhere"].map((folder) => ({ folder }));
  expect(settlePlaces([shop, inner, ...gone])).toEqual([
    shop,
    inner,
    { ...shop, folder: "/shop/old" },
    { ...inner, folder: "/shop/notes/old" },
    { folder: "/elsewhere" },
  ]);
});

test("masking does not make a folder part of another's repository", () => {
  const shop = { folder: "/********", root: "/********", remote: "example.com/acme/shop" };
  const others = [{ folder: "/********/a", root: "/********" }, { folder: "/********/b" }];
  expect(settlePlaces([shop, ...others])).toEqual([shop, ...others]);
});
