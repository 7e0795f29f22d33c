/** Several machines push changing files, round after round, while things break. The seed fixes choices, not timing. */
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "../generator/random.ts";
import { removeFolder, runCli, scratchFolder, spawnCli } from "../support/index.ts";
import { AgentFolder, type Change } from "./agent-folder.ts";
import { checkDisk, checkPromises, readArchive } from "./check-archive.ts";
import { checkIndex } from "./check-index.ts";
import { Ledger } from "./ledger.ts";
import { NETWORK_FAULTS, Relay } from "./relay.ts";
import type { Site } from "./site.ts";
import { Tally } from "./tally.ts";

const MACHINES = 3;
const FAULTS_PER_CHECK = 250;
const DISK_FULL = /No space left|File too large|ENOSPC|EFBIG/;

const MACHINE_FAULTS = ["CLI killed", "two pushers", "config folder lost"] as const;
const SITE_FAULTS = ["server killed", "PostgreSQL crashed", "disk full"] as const;
const FAULTS = [...NETWORK_FAULTS, ...MACHINE_FAULTS, ...SITE_FAULTS];
type SiteFault = (typeof SITE_FAULTS)[number];
type Fault = (typeof FAULTS)[number] | "backup restored";

export class Ordeal {
  /** Only those that took effect. */
  readonly faults = new Tally<Fault>();
  readonly changes = new Tally<Change>();
  /** With the reason. */
  readonly skipped = new Map<Fault, string>();
  readonly ledger = new Ledger();
  readonly #scratch = scratchFolder();
  readonly #site: Site;
  readonly #random: Random;
  readonly #relay: Relay;
  readonly #folders: AgentFolder[];

  constructor(site: Site, seed: string) {
    this.#site = site;
    this.#random = new Random(seed);
    this.#relay = new Relay(site.server, this.ledger, `${seed} relay`).on("fault", (kind) => this.faults.add(kind));
    this.#folders = Array.from(
      { length: MACHINES },
      (_, index) => new AgentFolder(join(this.#scratch, `machine-${index}`), `${seed} ${index}`, this.changes),
    );
    if (!site.cluster) this.skipped.set("PostgreSQL crashed", "the database is embedded");
  }

  /** Goes on until so many faults have fired, and each kind has. Throws at the first check that fails. */
  async run(faults: number, onChecked?: () => void): Promise<void> {
    const step = Math.min(faults / 3, FAULTS_PER_CHECK / 2);
    const endure = async (more: number) => {
      for (const goal = this.faults.total + more; this.faults.total < goal; ) await this.#round();
      await this.#relay.drain();
    };
    await this.#relay.listen();
    do {
      await endure(step);
      const restore = await this.#site.backUp();
      const backedUp = this.ledger.acknowledged.length;
      await endure(step);
      await this.check();
      onChecked?.();
      await restore();
      // What the backup lacks is owed again only as far as the disks still have it.
      this.ledger.acknowledged.length = backedUp;
      this.faults.add("backup restored");
    } while (this.faults.total + 2 * step <= faults);
    await endure(Math.max(faults - this.faults.total, 1));
    while (this.#unseen(FAULTS).length > 0) await this.#round();
    await this.check();
  }

  /** After one undisturbed push from each machine, all must be in order. */
  async check(): Promise<void> {
    const { server } = this.#site;
    await this.#relay.drain();
    this.#relay.calm = true;
    for (const folder of this.#folders) {
      folder.finishLine();
      const { code, stderr } = await runCli([...this.#pushArguments(folder), "--wait"], this.#cliOptions(folder));
      if (code !== 0) throw new Error(`an undisturbed push exited with ${code}: ${stderr}`);
    }
    this.#relay.calm = false;
    const runs = await readArchive(server);
    checkPromises(runs, this.ledger);
    for (const folder of this.#folders) await checkDisk(server.admin, folder);
    await checkIndex(server.admin, runs);
  }

  stop(): void {
    this.#relay.close();
    removeFolder(this.#scratch);
  }

  async #round(): Promise<void> {
    const random = this.#random;
    const [unseen] = this.#unseen(SITE_FAULTS);
    const fault = unseen ?? (random.chance(0.3) ? random.pick(SITE_FAULTS) : undefined);
    const pushes = Promise.all(this.#folders.map((folder) => this.#push(folder)));
    await Promise.all([pushes, fault && !this.skipped.has(fault) && this.#strike(fault, pushes)]);
  }

  async #push(folder: AgentFolder): Promise<void> {
    const random = this.#random;
    const [isKilled, hasRival, losesConfig] = [0.35, 0.3, 0.2].map((odds) => random.chance(odds));
    const config = join(folder.home, ".config", "downlink");
    if (losesConfig && existsSync(config)) {
      removeFolder(config);
      this.faults.add("config folder lost");
    }
    for (let count = random.int(1, 4); count > 0; count--) folder.change();

    const start = (env = {}) => spawnCli(this.#pushArguments(folder), this.#cliOptions(folder, env));
    const cli = start();
    // With a config folder of its own, it shares no lock with the first.
    const rivals = hasRival ? [start({ XDG_CONFIG_HOME: join(folder.home, "rival") })] : [];
    const ended = Promise.all([cli, ...rivals].map((child) => once(child, "exit")));
    await Promise.all([
      this.#someMoment(ended).then(() => folder.change()),
      this.#someMoment(ended).then(() => isKilled && cli.kill("SIGKILL")),
    ]);
    await ended;
    if (cli.signalCode === "SIGKILL") this.faults.add("CLI killed");
    if (hasRival) this.faults.add("two pushers");
  }

  async #strike(fault: SiteFault, pushes: Promise<unknown>): Promise<void> {
    const site = this.#site;
    if (fault === "disk full") return this.#fillDisk(pushes);
    await this.#someMoment(pushes);
    if (fault === "server killed") await this.#relay.during(site.killServer());
    else site.cluster?.restart();
    this.faults.add(fault);
  }

  async #fillDisk(pushes: Promise<unknown>): Promise<void> {
    const { server } = this.#site;
    const logged = server.log.length;
    const free = this.#site.fillDisk();
    if (!free) return void this.skipped.set("disk full", "it takes mount, or prlimit and the embedded database");
    for (const folder of this.#folders) folder.bloat();
    const hasFired = () => DISK_FULL.test(server.log.slice(logged)) || !server.isRunning;
    for (let over = false; !over && !hasFired(); )
      over = await Promise.race([pushes.then(() => true), sleep(20, false)]);
    if (hasFired()) this.faults.add("disk full");
    free();
    await this.#relay.during(this.#site.revive());
  }

  /** Shortly after one of the next requests, when something is likely to be under way. */
  async #someMoment(end: Promise<unknown>): Promise<void> {
    const [requests, delay] = [this.#random.int(1, 3 * MACHINES), this.#random.int(0, 30)];
    for (let seen = 0; seen < requests; seen++) await Promise.race([this.#relay.nextRequest, end]);
    await sleep(delay);
  }

  #unseen<Kind extends Fault>(kinds: readonly Kind[]): Kind[] {
    return kinds.filter((kind) => !this.faults.counts.has(kind) && !this.skipped.has(kind));
  }

  /** The first machine's id is the one that the CLI keeps in its config folder. */
  #pushArguments(folder: AgentFolder): string[] {
    const index = this.#folders.indexOf(folder);
    return index === 0 ? ["push"] : ["push", "--machine", `machine-${index}`];
  }

  #cliOptions({ home }: AgentFolder, env = {}) {
    return { home, env: { ...this.#site.server.admin.env, DOWNLINK_SERVER: this.#relay.url, ...env } };
  }
}
