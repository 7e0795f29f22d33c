import { existsSync, realpathSync } from "node:fs";
import type { Place } from "@downlink/protocol";
import { anyCovers, isFullPath, passesAllowlist } from "@downlink/protocol/places";
import type { PushRules } from "./push-rules.ts";

export type Permission = (place: Place) => boolean;

/** Whether a place may leave this machine. Undefined where no rule could keep any. */
export function permissionFrom(rules: PushRules, allowlist: string[] = []): Permission | undefined {
  if (rules.exclude.length + rules.include.length + allowlist.length === 0) return undefined;
  const exclude = rules.exclude.flatMap(spellings);
  const include = rules.include.flatMap(spellings);
  return (place) => {
    const aliases = spellings(place.folder).map((folder) => ({ ...place, folder }));
    return (
      !aliases.some((alias) => anyCovers(exclude, alias)) &&
      aliases.some((alias) => passesAllowlist(include, alias)) &&
      passesAllowlist(allowlist, place)
    );
  };
}

/** A symlink gives a folder a second name. */
function spellings(pattern: string): string[] {
  return isFullPath(pattern) && existsSync(pattern) ? [pattern, realpathSync.native(pattern)] : [pattern];
}
