import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { Transcript } from "../../test/generator/index.ts";
import { TestServer } from "../../test/support/index.ts";
import { NewMachine, printedCommands } from "./new-machine.ts";

/** A registry or proxy that refuses every request. */
async function deadEnd(): Promise<string> {
  const listener = createServer((_, response) => response.writeHead(403).end()).listen(0, "127.0.0.1");
  onTestFinished(() => void listener.close());
  await once(listener, "listening");
  return `http://127.0.0.1:${(listener.address() as AddressInfo).port}`;
}

test.each(["npx", "bunx"])("the commands that the server prints work under %s, with no registry", async (runner) => {
  const machine = new NewMachine();
  if (runner === "bunx") {
    await machine.run("mkdir bun && cd bun && echo {} > package.json && npm install bun@1");
    machine.env.PATH += `:${machine.home}/bun/node_modules/.bin`;
    // Without Node, bunx runs the CLI on Bun itself.
    await machine.run(`rm "${machine.programs}/node"`);
  }
  const refusing = await deadEnd();
  const proxies = { http_proxy: refusing, https_proxy: refusing };
  const server = await TestServer.start({ env: proxies });
  onTestFinished(() => server.stop());

  const npx = /write bunx in place of (.*)\./.exec(server.stdout)?.[1] ?? "";
  const [search = "", invite = ""] = printedCommands(server.stdout).map((command) =>
    command.replace(npx, runner === "npx" ? npx : runner).replace("<admin token>", server.admin.token),
  );
  const session = new Transcript().prompt("some words about a quokka");
  session.write(machine.home);
  // Refusing packages from URLs is the default of npm 12.
  Object.assign(machine.env, { npm_config_registry: refusing, npm_config_allow_remote: "none" });

  const direct = "NO_PROXY=127.0.0.1 no_proxy=127.0.0.1";
  const [login = ""] = printedCommands(await machine.run(invite)).map((command) =>
    command.replace(npx, runner === "npx" ? npx : runner),
  );
  await machine.run(`${direct} ${login}`);
  await machine.run(`${direct} ${login.replace(/ login .*/, " push --wait")}`);
  expect(String(await server.admin.raw(session.id))).toBe(session.text());

  await machine.run('rm -rf .npm .bun "$TMPDIR"/*');
  Object.assign(machine.env, proxies, { NO_PROXY: "example.test", no_proxy: "example.test" });
  expect(await machine.run(search)).toContain("about a quokka");
});
