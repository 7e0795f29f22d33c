import { ApiError, type UnreachableError } from "./errors.ts";

const FIRST_DELAY_MS = 250;
const MAX_RETRY_AFTER_MS = 120_000;

export interface Failure {
  error: ApiError | UnreachableError;
  /** Retries of this request so far. */
  retries: number;
  /** The server answered an earlier request, so if it is gone now it may be restarting. */
  hasAnswered: boolean;
}

/** How long to wait before trying again; undefined to give up. Six retries span about a quarter of a minute. */
export function retryDelay(failure: Failure): number | undefined {
  const { error, retries } = failure;
  if (retries >= allowedRetries(failure)) return undefined;
  const asked = error instanceof ApiError ? parseRetryAfter(error.retryAfter) : 0;
  if (asked > MAX_RETRY_AFTER_MS) return undefined;
  // Jitter keeps the satellites of a team from coming back all at once.
  return Math.max(asked, FIRST_DELAY_MS * 2 ** Math.min(retries, 5) * (0.75 + Math.random() / 2));
}

function allowedRetries({ error, hasAnswered }: Failure): number {
  if (error instanceof ApiError) {
    if (error.status === 429) return 10;
    if (error.status === 500) return 3;
    return error.status > 500 ? 6 : 0;
  }
  return { absent: hasAnswered ? 6 : 2, cut: 6, stalled: 1, untrusted: 0 }[error.trouble];
}

/** The header holds seconds or a date. */
function parseRetryAfter(header = ""): number {
  return /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now() || 0;
}
