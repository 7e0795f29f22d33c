/**
 * Builds the programs when npm packs this folder or installs it from git: npm cannot install a pnpm workspace.
 * This is JavaScript because it runs before any dependency is there.
 */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

// pnpm runs this after each install, the one below included, and builds only when it is asked to.
if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  const { packageManager } = JSON.parse(readFileSync("package.json", "utf8"));
  // The flags of the npm command around this one arrive as variables. These would send the install elsewhere, or skip it.
  const outer = /^npm_config_(global|location|prefix|dry_run)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !outer.test(name)));
  // CI lets pnpm replace npm's node_modules without asking. Stdout stays clear for the name that `npm pack` prints.
  const { status } = spawnSync(`npx --yes ${packageManager} build`, {
    shell: true,
    env: { ...env, CI: "true" },
    stdio: ["ignore", process.stderr, process.stderr],
  });
  process.exitCode = status ?? 1;
}
