/** What a token may do. This file imports nothing, so the CLI reads it without loading zod. */
export const SCOPES = ["push", "read", "admin"] as const;

export type Scope = (typeof SCOPES)[number];
