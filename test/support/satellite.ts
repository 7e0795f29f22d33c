import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { type CliResult, runCli } from "./cli.ts";

/** Holds what each scheduler's syntax would misread. */
const AWKWARD = `ana's "100%" $HOME & <é> \\\\%h`;

/** Keeps the table in a file beside itself. */
export const SCRATCH_CRONTAB = `#!/bin/sh
if [ "$1" = - ]; then exec /bin/cat > "$0.txt"; fi
if [ -e "$0.txt" ]; then exec /bin/cat "$0.txt"; fi
echo "no crontab for ana" >&2; exit 1
`;

/** A machine to run `downlink setup` on. Its PATH holds only stand-ins, so no real scheduler can be reached. */
export class Satellite {
  readonly home: string;
  readonly programs: string;
  readonly crontab: string;
  readonly installed: string;

  constructor(folder: string) {
    this.home = join(folder, AWKWARD);
    this.programs = join(folder, "bin");
    this.crontab = join(this.programs, "crontab.txt");
    this.installed = join(this.home, ".local/share/downlink-cli");
    mkdirSync(this.home);
    mkdirSync(this.programs);
    this.addProgram("crontab", SCRATCH_CRONTAB);
  }

  /** By default it succeeds, and notes its arguments in NAME.txt. */
  addProgram(name: string, script = '#!/bin/sh\necho "$*" >> "$0.txt"\n'): void {
    writeFileSync(join(this.programs, name), script, { mode: 0o755 });
  }

  cli(args: string[], env: NodeJS.ProcessEnv = {}): Promise<CliResult> {
    return runCli(args, { home: this.home, env: { PATH: this.programs, ...env } });
  }

  /** A line of shell, with no more environment than cron gives. */
  async shell(line: string, { stdin = "", env = {} } = {}): Promise<CliResult> {
    const child = spawn("/bin/sh", ["-c", line], { cwd: "/", env: { HOME: this.home, PATH: "/usr/bin:/bin", ...env } });
    child.stdin.on("error", () => {}).end(stdin);
    const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
    return { code, stdout, stderr };
  }

  /** Runs the last entry as cron does: a bare % ends the command, and \% is a %. */
  runCron(): Promise<CliResult> {
    const entry = readFileSync(this.crontab, "utf8").trimEnd().split("\n").at(-1) ?? "";
    const [command = ""] = /^(\\.|[^\\%])*/.exec(entry.replace(/^(\S+ ){5}/, "")) ?? [];
    return this.shell(command.replace(/\\([%\\])/g, "$1"));
  }

  log(): string {
    const path = join(this.installed, "push.log");
    return existsSync(path) ? readFileSync(path, "utf8") : "";
  }
}
