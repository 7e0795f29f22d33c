import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { Transcript } from "../../test/generator/index.ts";
import { TestServer } from "../../test/support/index.ts";
import { SCRATCH_CRONTAB } from "../../test/support/satellite.ts";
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
  const [setup = ""] = printedCommands(await machine.run(invite)).map((command) =>
    command.replace(npx, runner === "npx" ? npx : runner),
  );
  writeFileSync(`${machine.programs}/crontab`, SCRATCH_CRONTAB, { mode: 0o755 });
  await machine.run(`${direct} ${setup} --yes`);
  expect(String(await server.admin.raw(session.id))).toBe(session.text());

  await machine.run('rm -rf .npm .bun "$TMPDIR"/*');
  const later = new Transcript().prompt("written once the runner's cache is gone");
  later.write(machine.home);
  await machine.run(`env -i HOME="$HOME" PATH=/usr/bin:/bin /bin/sh -c "$(crontab -l | cut -d ' ' -f 6-)"`);
  expect(String(await server.admin.raw(later.id))).toBe(later.text());
  await machine.run(".local/bin/downlink push --wait");
  Object.assign(machine.env, proxies, { NO_PROXY: "example.test", no_proxy: "example.test" });
  expect(await machine.run(search)).toContain("about a quokka");
});
