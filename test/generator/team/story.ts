/** One problem in a project, from which sessions that triage, fix and review it are told. */
export interface Story {
  issue: string;
  pullRequest: number;
  branch: string;
  title: string;
  /** Words that every session about this story contains, in its `cause`. */
  query: string;
  report: string;
  file: string;
  symbol: string;
  /** The file before the fix. It contains `before`, which the fix turns into `after`. */
  source: string;
  before: string;
  after: string;
  test: string;
  failure: string;
  hunch: string;
  cause: string;
  objection: string;
  decision: string;
  /** What a reviewer still worries about. */
  risk: string;
}

export interface Project {
  name: string;
  /** Other files that mention a story's symbol. */
  callers: string[];
  testCommand: string;
  passed(test: string, count: number): string;
  failed(test: string, failure: string, count: number): string;
  stories: Story[];
}
