/**
 * Builds the programs when npm packs this folder or installs it from git: npm cannot install a pnpm workspace.
 * This is JavaScript because it runs before any dependency is there.
 */
import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

const { name, dependencies, packageManager } = JSON.parse(readFileSync("package.json", "utf8"));

/** The flags of the npm command around this one arrive as variables. These would move an install, or skip it. */
const OUTER_FLAG = /^npm_config_(global|location|prefix|dry_run)$/i;

function run(command, cwd) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([variable]) => !OUTER_FLAG.test(variable)));
  // CI lets pnpm replace npm's node_modules without asking. Stdout stays clear for the name that `npm pack` prints.
  execSync(command, { cwd, env: { ...env, CI: "true" }, stdio: ["ignore", process.stderr, process.stderr] });
}

/**
 * `npm install --global git+URL` passes --global on to the install in its temporary clone, which replaces the package's
 * folder, dependencies and all, by a link to that clone. npm would unpack through it, delete it and report success.
 */
function restoreGlobalFolder() {
  const prefix = process.env.npm_config_global_prefix;
  const clone = realpathSync(".");
  if (!prefix || !basename(clone).startsWith("git-clone")) return;
  const folder = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  if (!existsSync(folder) || realpathSync(folder) !== clone) return;
  unlinkSync(folder);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ dependencies }));
  run("npm install --no-package-lock", folder);
}

// pnpm runs this after each install, the build's own included, and builds only when it is asked to.
if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  run(`npx --yes ${packageManager} build`);
  restoreGlobalFolder();
}
