/**
 * Builds the programs when npm packs this folder or installs it from git: npm cannot install a pnpm workspace.
 * This is JavaScript because it runs before any dependency is there.
 */
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

const { name, packageManager } = JSON.parse(readFileSync("package.json", "utf8"));

function build() {
  // The flags of the npm command around this one arrive as variables. These would move the install, or skip it.
  const outer = /^npm_config_(global|location|prefix|dry_run)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([variable]) => !outer.test(variable)));
  // CI lets pnpm replace npm's node_modules without asking. Stdout stays clear for the name that `npm pack` prints.
  const { status } = spawnSync(`npx --yes ${packageManager} build`, {
    shell: true,
    env: { ...env, CI: "true" },
    stdio: ["ignore", process.stderr, process.stderr],
  });
  process.exitCode = status ?? 1;
}

/**
 * `npm install --global git+URL` passes --global on to the install in its temporary clone, which turns the package's
 * place into a link to that clone. npm would unpack through the link, delete the clone and report success.
 */
function unlinkTemporaryClone() {
  const prefix = process.env.npm_config_global_prefix;
  const clone = realpathSync(".");
  if (!prefix || !basename(clone).startsWith("git-clone")) return;
  const place = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  if (!existsSync(place) || realpathSync(place) !== clone) return;
  unlinkSync(place);
  mkdirSync(place);
}

// pnpm runs this after each install, the build's own included, and builds only when it is asked to.
if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  build();
  unlinkTemporaryClone();
}
