export { findSecrets, findTrailingToken } from "./find-secrets.ts";
export { CONTEXT_BYTES, type Format } from "./rule.ts";
export { applyMasks, type Span } from "./spans.ts";
