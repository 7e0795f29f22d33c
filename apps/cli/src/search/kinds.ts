import { BLOCK_KINDS, ROLES } from "@downlink/protocol/kinds";
import type { Command } from "commander";
import type { Query } from "../api/client.ts";
import { listOption } from "../filters.ts";

export interface KindFlags {
  role?: string;
  kind?: string;
  excludeKind?: string;
}

export function addKindFilters(command: Command): Command {
  return command
    .addOption(listOption("--role <roles>", ROLES.join(", ")))
    .addOption(listOption("-k, --kind <kinds>", BLOCK_KINDS.join(", ")))
    .addOption(listOption("--exclude-kind <kinds>", "leave out these kinds"));
}

export function kindQuery({ role, kind, excludeKind }: KindFlags): Query {
  return { role, kind, exclude_kind: excludeKind };
}
