export type { Progress } from "./delivery/deliver.ts";
export { formatOf } from "./delivery/framing.ts";
export { defaultRoots, type Root } from "./files/roots.ts";
export { type PushOptions, push } from "./push.ts";
export { type ContentResult, pushContents, type SourceContent } from "./push-contents.ts";
export type { ProjectTotals, PushReport } from "./report.ts";
export { type WatchOptions, watch } from "./watch/watch.ts";
