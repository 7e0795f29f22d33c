import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { CliOptions } from "../../support/cli.ts";
import { type Person, scratchEnvironment } from "../../support/index.ts";
import { timed } from "./timing.ts";

/** A whole `downlink` process. Throws if it fails. */
export function timeCli(person: Person, args: string[], options?: Partial<CliOptions>): Promise<number> {
  return timed(async () => {
    const { code, stderr } = await person.cli(args, options);
    if (code !== 0) throw new Error(`downlink ${args[0]} exited with ${code}: ${stderr}`);
  });
}

/** `node -e 0`, in the same environment as the CLI. */
export function timeNodeStart({ home }: Person): Promise<number> {
  return timed(() => promisify(execFile)(process.execPath, ["-e", "0"], { env: scratchEnvironment(home) }));
}
