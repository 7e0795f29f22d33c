import { Refusal } from "../../runtime/errors.ts";
import { type Pattern, phrasePattern } from "./pattern.ts";

export type IssueId =
  /** ABC-123 */
  | { key: string }
  /** #123, or with its repository (host/owner/name) from a URL. */
  | { number: string; repo?: string };

const URL_FORM =
  /^(?:https?:\/\/)?([^\s?#]+?)(?:\/-)?\/(?:pull|pulls|issues|merge_requests|pull-requests)\/(\d+)(?:[/?#]\S*)?$/i;
const URL_WORDS = ["pull", "pulls", "issues", "merge_requests", "pull-requests"];

export function parseIssueId(input: string): IssueId {
  const text = input.trim();
  const [, repo, inUrl] = URL_FORM.exec(text) ?? [];
  if (repo && inUrl) return { number: inUrl, repo: repo.toLowerCase() };
  const [, number] = /^#?(\d+)$/.exec(text) ?? [];
  if (number) return { number };
  const [, key] = /^(?:https?:\/\/\S+\/(?:browse|issue)\/)?([a-z][a-z\d]*-[a-z\d]+)(?:[/?#]\S*)?$/i.exec(text) ?? [];
  if (key) return { key };
  throw new Refusal(
    400,
    `issue: "${text}" is not an id such as ABC-123 or #123, nor the URL of an issue or pull request`,
  );
}

/** The ways in which text mentions the issue. */
export function issuePatterns(id: IssueId): Pattern[] {
  if ("key" in id) return [phrasePattern(id.key) ?? []].flat();
  const urls = URL_WORDS.map((word) => `${id.repo ?? ""}/${word}/${id.number}`);
  const short = id.repo ? `${id.repo.replace(/^[^/]*\//, "")}#${id.number}` : `#${id.number}`;
  return [short, ...urls, ...(id.repo ? [] : [`PR ${id.number}`, `issue ${id.number}`])].flatMap(
    (text) => phrasePattern(text) ?? [],
  );
}
