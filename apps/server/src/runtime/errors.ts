export type RefusalStatus = 400 | 401 | 403 | 404 | 409 | 413 | 422 | 429;

/** PostgreSQL's code for a statement that ran out of time. */
const QUERY_CANCELED = "57014";

/** A request that will not be served, with a reason that the caller may read. Any other error stays in the log. */
export class Refusal extends Error {
  readonly status: RefusalStatus;

  constructor(status: RefusalStatus, message: string) {
    super(message);
    this.status = status;
  }
}

/** What the caller may be told of an error, if anything. */
export function refusalFor(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if ((error as { code?: unknown } | undefined)?.code !== QUERY_CANCELED) return undefined;
  return new Refusal(422, "The request passed the limit on a database statement's time: narrow it, or try again later");
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(messageOf).join("; ");
  return error instanceof Error ? error.message : String(error);
}
