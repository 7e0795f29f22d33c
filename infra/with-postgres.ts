/** Runs its arguments as a command, with TEST_DATABASE_URL naming a cluster that lasts as long as the command. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { startPostgres } from "./postgres.ts";

const [command, ...args] = process.argv.slice(2);
if (!command) throw new Error("usage: with-postgres.ts COMMAND [ARGUMENT...]");

const cluster = await startPostgres();
try {
  const child = spawn(command, args, { stdio: "inherit", env: { ...process.env, TEST_DATABASE_URL: cluster.url } });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) process.on(signal, () => child.kill(signal));
  const [code] = await once(child, "exit");
  process.exitCode = code ?? 1;
} finally {
  cluster.stop();
}
