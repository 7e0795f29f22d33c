import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { hostname, tmpdir } from "node:os";
import { join } from "node:path";
import { configFolder, localServerFile } from "@downlink/protocol/local-server";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { resolveConnection } from "./connection.ts";
import { identifyMachine } from "./machine.ts";

vi.mock("node:os", async (original) => ({ ...(await original()), hostname: vi.fn(() => "ana-at-home") }));

const LOCAL = { url: "http://127.0.0.1:4000", token: "local", ingestsLocal: true };

beforeEach(() => {
  const folder = mkdtempSync(join(tmpdir(), "downlink-config-"));
  vi.stubEnv("XDG_CONFIG_HOME", folder);
  mkdirSync(configFolder());
  return () => rmSync(folder, { recursive: true });
});

test.each([undefined, "", "{", "null", "{}"])("with %j for a note, the default port is tried", (note) => {
  if (note !== undefined) writeFileSync(localServerFile(), note);
  expect(resolveConnection(undefined, {})).toEqual({ url: "http://127.0.0.1:2529", ingestsLocal: false });
});

describe("with a server on this machine", () => {
  beforeEach(() => writeFileSync(localServerFile(), JSON.stringify(LOCAL)));

  test.each([undefined, "http://127.0.0.1:4000/"])("%s is that server", (flag) => {
    expect(resolveConnection(flag, { DOWNLINK_SERVER: "" })).toEqual(LOCAL);
  });

  test.each(["http://127.0.0.1:4001", "https://127.0.0.1:4000", "http://localhost:4000", "http://team.example"])(
    "its token does not go to %s",
    (url) => expect(resolveConnection(url, {})).toMatchObject({ url, token: undefined }),
  );

  test("the flag beats the environment, which beats the note", () => {
    const env = { DOWNLINK_SERVER: "https://env.example", DOWNLINK_TOKEN: "env\r\n" };
    expect(resolveConnection(undefined, env)).toEqual({
      url: "https://env.example",
      token: "env",
      ingestsLocal: false,
    });
    const flagged = resolveConnection("https://a%2Bb@flag.example/downlink/", env);
    expect(flagged).toMatchObject({ url: "https://flag.example/downlink", token: "a+b" });
  });

  test("the machine is localhost there alone", () => {
    const idAt = (url) => identifyMachine(undefined, resolveConnection(url, {})).id;
    const urls = [undefined, "http://localhost:4000", "http://team.example"];
    expect(urls.map(idAt)).toEqual(["localhost", "localhost", "ana-at-home"]);
  });
});

test.each(["", "sesame@host:2529", "ftp://sesame@host", "http://sesame/x@host", "http://sesame%0A1@host"])(
  "%j is refused without being repeated",
  (address) => expect(() => resolveConnection(address, {})).toThrow(/^The (?!.*sesame)/),
);

test("the machine keeps its id when its host name changes", () => {
  const connection = { ingestsLocal: false };
  identifyMachine(undefined, connection);
  hostname.mockReturnValue("ana-at-work");
  expect(identifyMachine(undefined, connection)).toEqual({ id: "ana-at-home", hostname: "ana-at-work" });
  expect(identifyMachine("chosen", connection).id).toBe("chosen");
});
