/** Puts the parts together, and takes them apart in the opposite order. */
import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { createAdaptorServer } from "@hono/node-server";
import type { Logger } from "pino";
import { type AdminToken, installAdmin } from "./access/admin.ts";
import type { Viewer } from "./access/tokens.ts";
import { stationFor } from "./archive/station.ts";
import { openEmbedded } from "./database/embedded/open.ts";
import { migrate } from "./database/migrate.ts";
import { openPostgres } from "./database/postgres.ts";
import { RetentionSweeper } from "./erasure/retention.ts";
import { createApp } from "./http/app.ts";
import { Indexer } from "./indexer/indexer.ts";
import { LocalSatellite } from "./local/satellite.ts";
import { SearchIndex } from "./search/search-index.ts";
import type { Services } from "./services.ts";

/** How long requests under way get to finish at a stop. A push that is cut off is simply sent again. */
const GRACE_MS = 5000;

export interface ServerOptions {
  port: number;
  host: string;
  dataDir: string;
  databaseUrl?: string;
  local: boolean;
  admin: AdminToken;
  log: Logger;
  onBroken(error: Error): void;
}

export interface RunningServer {
  port: number;
  stop(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { databaseUrl, dataDir, log } = options;
  const steps: (() => Promise<void>)[] = [];
  const stop = async () => {
    for (let step = steps.pop(); step; step = steps.pop()) await step();
  };
  try {
    const database = await (databaseUrl
      ? openPostgres(databaseUrl, log)
      : openEmbedded(dataDir, log, options.onBroken));
    steps.push(() => database.close());
    await migrate(database.background);

    const indexer = new Indexer(database.background, log);
    const retention = new RetentionSweeper({ database, indexer, log });
    const services: Services = { database, indexer, retention, index: new SearchIndex(), log };
    const app = createApp(services);
    // The token is installed only once the port is ours: a start that fails must not replace a running server's.
    let installed: Promise<Viewer> | undefined;
    const http = createAdaptorServer({
      async fetch(request, bindings) {
        await installed;
        return app.fetch(request, bindings);
      },
    }) as Server;
    await listen(http, options);
    steps.push(() => drain(http));
    installed = installAdmin(database.background, options.admin);
    const admin = await installed;

    await indexer.start();
    steps.push(() => indexer.stop());
    retention.start();
    steps.push(() => retention.stop());
    if (options.local) {
      const local = new LocalSatellite(stationFor(services, admin), admin.id, log);
      services.local = local;
      steps.push(() => local.stop());
    }
    return { port: (http.address() as AddressInfo).port, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

async function listen(http: Server, { host, port }: ServerOptions): Promise<void> {
  http.keepAliveTimeout = 65_000;
  try {
    await once(http.listen(port, host), "listening");
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Error(
      code === "EADDRINUSE"
        ? `port ${port} is in use: choose another with --port`
        : `cannot listen on ${host}:${port}: ${message}`,
    );
  }
}

async function drain(http: Server): Promise<void> {
  const closed = once(http.close(), "close");
  const idle = setInterval(() => http.closeIdleConnections(), 50);
  const deadline = setTimeout(() => http.closeAllConnections(), GRACE_MS);
  await closed;
  clearInterval(idle);
  clearTimeout(deadline);
}
