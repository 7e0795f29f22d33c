import { MARK, shellLine } from "../shell-line.ts";
import { editSection, isObject, leftAlone } from "./settings-file.ts";

const EVENTS = ["Stop", "SubagentStop", "SessionEnd"];

const isOurs = (hook: unknown) => isObject(hook) && String(hook.command).endsWith(MARK);

/** Without a CLI, removes them. */
export function prepareHooks(path: string, cli?: string[]): () => void {
  // The shell keeps the hook silent and harmless even once the runtime is gone: exit status 2 would block the agent.
  const command = cli && `${shellLine([...cli, "background", "wake"])} >/dev/null 2>&1 || true ${MARK}`;
  return editSection(path, "hooks", (events) => {
    for (const event of EVENTS) {
      const groups = events[event] ?? [];
      if (!Array.isArray(groups)) throw leftAlone(path, `has "${event}" hooks that are not a list`);
      const ours = command ? [{ hooks: [{ type: "command", command, timeout: 10 }] }] : [];
      const wanted = [...groups.flatMap(withoutOurs), ...ours];
      if (wanted.length > 0) events[event] = wanted;
      else if (groups.length > 0) delete events[event];
    }
  });
}

/** Someone may have put a hook of their own into our group. */
function withoutOurs(group: unknown): unknown[] {
  if (!isObject(group) || !Array.isArray(group.hooks) || !group.hooks.some(isOurs)) return [group];
  const hooks = group.hooks.filter((hook) => !isOurs(hook));
  return hooks.length > 0 ? [{ ...group, hooks }] : [];
}
