export type RefusalStatus = 400 | 401 | 403 | 404 | 409 | 413 | 429;

/** A request that will not be served, with a reason that the caller may read. Any other error stays in the log. */
export class Refusal extends Error {
  readonly status: RefusalStatus;

  constructor(status: RefusalStatus, message: string) {
    super(message);
    this.status = status;
  }
}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError) return error.errors.map(messageOf).join("; ");
  return error instanceof Error ? error.message : String(error);
}
