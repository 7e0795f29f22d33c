/** How clones and worktrees are recognised as one project. This file imports nothing, so the CLI reads it without zod. */

const SCP_STYLE = /^(?:[^/]*@)?([^/\\:@]{2,}):(?![/:]\/|:)(.+)$/;
const WORKTREE = /(?:[/\\]\.claude[/\\]worktrees|[/\\]?\.worktrees)[/\\].*$/s;

/**
 * A git remote as `host/owner/name`: no scheme, credential, port or `.git`, and in lower case, since forges ignore
 * case. A remote on the local disk names no project.
 */
export function normalizeRemote(url: string): string | undefined {
  const address = url.trim().replace(SCP_STYLE, "ssh://$1/$2");
  if (!URL.canParse(address)) return undefined;
  const { protocol, hostname, pathname, search, hash } = new URL(address);
  // An unescaped "/", "?" or "#" in a password ends the host early, and leaves the password in what follows.
  if (protocol === "file:" || !hostname || `${pathname}${search}${hash}`.includes("@")) return undefined;
  const path = pathname.split("/").filter(Boolean).join("/");
  return path ? `${hostname}/${path}`.toLowerCase().replace(/\.git$/, "") : undefined;
}

/** The main clone of a folder in `app.worktrees/`, `app/.worktrees/` or `app/.claude/worktrees/`; else the folder. */
export function mainFolder(cwd: string): string {
  return cwd.replace(WORKTREE, "") || cwd;
}

/** Unlike ABC-123 or a URL, #123 means another issue in each project. */
export function isBareNumber(issue: string): boolean {
  return /^\s*#?\d+\s*$/.test(issue);
}
