import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { LOCAL_MACHINE } from "@downlink/protocol/limits";
import { generateManyFiles, Transcript } from "../../generator/index.ts";
import { type Person, spawnCli, TestServer } from "../../support/index.ts";
import { atMost, type Figure, noted, rounded, skipped } from "../measure/figure.ts";
import { Lookout } from "../measure/lookout.ts";
import { median, p95AtMost, spread } from "../measure/timing.ts";
import type { Stage } from "../stage.ts";

const SAMPLES = 200;
const WARM_UP = 40;
/** Each of many sessions writes this often, on average. One alone writes ten times as often, to finish sooner. */
const WRITE_EVERY_MS = 1000;
const IDLE_MS = 15_000;
const SCAN_EVERY_MS = 300_000;

/** Who follows a home folder. */
interface Follower {
  name: string;
  home: string;
  pid: number | undefined;
  person: Person;
  machine: string;
}

/** From a line's write until a search has found it; and what it costs to follow many files at rest. */
export async function* live(stage: Stage): AsyncIterable<Figure> {
  const { files, databaseUrl } = stage.options;
  const remote = await stage.server();
  const { admin } = remote;
  const child = spawnCli(["watch", "--machine", "laptop"], { home: admin.home, env: admin.env });
  try {
    await Promise.race([once(child.stdout, "data"), once(child, "close")]);
    yield* measure({ name: "watch", home: admin.home, pid: child.pid, person: admin, machine: "laptop" }, files);
  } finally {
    child.kill();
  }
  await remote.halt();

  const own = await TestServer.start({ cluster: databaseUrl ?? null, local: true });
  try {
    yield* measure({ name: "server", home: own.home, pid: own.pid, person: own.admin, machine: LOCAL_MACHINE }, files);
  } finally {
    await own.stop();
  }
}

async function* measure(follower: Follower, files: number): AsyncIterable<Figure> {
  await latencies(follower, 1, WARM_UP);
  for (const sessions of [1, 20]) {
    const times = await latencies(follower, sessions, SAMPLES);
    const name = `${follower.name}, ${sessions} writing,`;
    yield atMost(25, { name: `${name} p50`, value: median(times), unit: "ms", detail: spread(times) });
    yield p95AtMost(60, name, times);
  }
  const { name, home, person, machine } = follower;
  generateManyFiles(home, files);
  await person.push({ home, machine });
  const times = await latencies(follower, 1, SAMPLES / 4);
  yield noted({ name: `${name}, among ${files} files, p50`, value: median(times), unit: "ms", detail: spread(times) });
  yield await idleShare(follower, files);
}

async function latencies({ home, person }: Follower, sessions: number, samples: number): Promise<number[]> {
  const gap = sessions === 1 ? WRITE_EVERY_MS / 10 : WRITE_EVERY_MS;
  const lookout = new Lookout(person);
  const writers = Array.from({ length: sessions }, async () => {
    const session = new Transcript();
    const times: number[] = [];
    for (let round = 0; round < samples / sessions; round++) {
      await sleep(Math.random() * 2 * gap);
      const word = Array.from({ length: 14 }, () => String.fromCharCode(97 + Math.random() * 26)).join("");
      session[round % 2 === 0 ? "prompt" : "reply"](`The next step is ${word}, and then the tests run again.`);
      const start = performance.now();
      session.write(home);
      await lookout.until(word);
      times.push(performance.now() - start);
    }
    return times;
  });
  return (await Promise.all(writers)).flat();
}

/** A quiet spell, and one full scan spread over the time between two. A new rules file sets that scan off. */
async function idleShare({ name, home, pid }: Follower, files: number): Promise<Figure> {
  if (!existsSync(`/proc/${pid}/stat`)) return skipped(`${name}, idle`, "it needs Linux");
  const spentDuring = async (ms: number) => {
    const before = cpuMs(pid);
    await sleep(ms);
    return cpuMs(pid) - before;
  };
  await sleep(IDLE_MS);
  const quiet = await spentDuring(IDLE_MS);
  const config = join(home, ".config", "downlink");
  mkdirSync(config, { recursive: true });
  writeFileSync(join(config, "push-rules.json"), "{}");
  const scan = await spentDuring(4000);
  return atMost(0.5, {
    name: `${name}, idle, of a core`,
    value: 100 * (quiet / IDLE_MS + scan / SCAN_EVERY_MS),
    unit: "%",
    detail: `${files} files: ${rounded(quiet)} ms in ${IDLE_MS / 1000} s, and ${rounded(scan)} ms for a full scan`,
  });
}

/** Of all threads, in user and kernel mode. Linux counts hundredths of a second. */
function cpuMs(pid: number | undefined): number {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1)?.split(" ") ?? [];
  return (Number(fields[11]) + Number(fields[12])) * 10;
}
