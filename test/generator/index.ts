export { Transcript, type TranscriptOptions } from "./transcript.ts";
export { sumUsage, type Usage } from "./usage.ts";
