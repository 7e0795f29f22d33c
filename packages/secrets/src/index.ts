export { type CustomRules, compileCustomRules } from "./custom/compile.ts";
export { patternFault } from "./custom/pattern-fault.ts";
export { findSecrets, findTrailingToken, type ScanOptions, scanSecrets } from "./find-secrets.ts";
export { CONTEXT_BYTES, type Format } from "./rule.ts";
export { applyMasks, clipSpans, type Finding, mergeFindings, type Span } from "./spans.ts";
