/** Which project a tool looks in. */
import { flag, type SessionFilters } from "@downlink/protocol";
import type { Caller } from "../tool.ts";

export const allProjects = { all_projects: flag.optional().describe("Look beyond the current project") };

/** The filters that every tool offers. HTTP has more, which would cost more context than they are worth. */
export const COMMON_FILTERS = { project: true, user: true, since: true, until: true } as const;

/** The caller's repository, unless the call says where to look, and the note that says so. */
export function defaultScope(input: SessionFilters & { all_projects?: boolean }, { repository }: Caller) {
  const { all_projects, project, repo, session } = input;
  if (!repository || all_projects || project || repo || session) return { filters: {}, notes: [] };
  const name = repository.repo ?? repository.folder;
  return { filters: repository, notes: [`Only in ${name}; all_projects: true looks in every project.`] };
}
