#!/usr/bin/env node
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { DEFAULT_PORT } from "@downlink/protocol/limits";
import { Command, InvalidArgumentError, Option } from "commander";
import { pino } from "pino";
import { version } from "../../../package.json";
import { adminToken } from "./access/admin.ts";
import { announce } from "./local/announce.ts";
import { messageOf } from "./runtime/errors.ts";
import { startServer } from "./server.ts";
import { localUrl, welcome } from "./welcome.ts";

interface Flags {
  port: number;
  host: string;
  dataDir: string;
  local: boolean;
  logLevel: string;
}

function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) < 65_536) return Number(text);
  throw new InvalidArgumentError("A port is a number up to 65535.");
}

async function serve({ logLevel, ...flags }: Flags): Promise<void> {
  const log = pino({ level: logLevel, base: null, timestamp: pino.stdTimeFunctions.isoTime }, process.stderr);
  const dataDir = resolve(flags.dataDir);
  const databaseUrl = process.env.DATABASE_URL?.trim() || undefined;
  const admin = adminToken(dataDir, process.env.DOWNLINK_ADMIN_TOKEN);
  const onBroken = (err: Error) => {
    log.fatal({ err }, "the embedded database stopped; start the server again to recover");
    process.exit(1);
  };

  // Listening from the outset, so that a signal during start-up also stops cleanly.
  const signalled = new Promise<string>((stop) => {
    for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, stop);
  });
  const server = await startServer({ ...flags, dataDir, databaseUrl, admin, log, onBroken });
  const url = localUrl(flags.host, server.port);
  try {
    if (admin.file) announce({ url, token: admin.token, ingestsLocal: flags.local });
  } catch (error) {
    log.warn({ cause: messageOf(error) }, "the CLI on this machine will need DOWNLINK_SERVER and DOWNLINK_TOKEN");
  }
  log.info({ url, version }, "listening");
  process.stdout.write(welcome({ ...flags, port: server.port, dataDir, databaseUrl, tokenFile: admin.file }));

  log.info({ signal: await signalled }, "stopping");
  await server.stop();
  log.info("stopped");
}

const dataHome = process.env.XDG_DATA_HOME || join(homedir(), ".local", "share");

await new Command("downlink-server")
  .description("Archives coding-agent transcripts, and serves search over HTTP and MCP.")
  .version(version)
  .option("--port <port>", "port to listen on; 0 takes a free one", parsePort, DEFAULT_PORT)
  .option("--host <address>", "address to listen on; 0.0.0.0 lets other machines in", "127.0.0.1")
  .option("--data-dir <folder>", "for the embedded database and the admin token", join(dataHome, "downlink"))
  .option("--no-local", "leave this machine's own transcripts alone")
  .addOption(
    new Option("--log-level <level>", "of the JSON log on stderr")
      .choices(["debug", "info", "warn", "error"])
      .default("info"),
  )
  .addHelpText(
    "after",
    `
Environment:
  DATABASE_URL          use this PostgreSQL (15 or later) instead of the embedded database
  DOWNLINK_ADMIN_TOKEN  the admin's token, instead of the one made at first start;
                        servers that share a database must all have the same`,
  )
  .action(serve)
  .parseAsync()
  .catch((error) => {
    process.stderr.write(`downlink-server: ${messageOf(error)}\n`);
    process.exitCode = 1;
  });
