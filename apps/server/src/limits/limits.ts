/** The limits that an operator can change. Those that clients must know are in the protocol package. */
export const DEFAULT_LIMITS = {
  /** For each person. */
  requestsPerMinute: 30_000,
  statementSeconds: 30,
  searchSeconds: 3,
};

export type Limits = typeof DEFAULT_LIMITS;

/** For each client address. */
export const FAILED_SIGN_INS_PER_MINUTE = 30;
