export { type Bulk, type BulkOptions, generateBulk, type QueryKind } from "./bulk/generate-bulk.ts";
export { generateLongSession, type LongSession } from "./bulk/generate-long-session.ts";
export { generateManyFiles } from "./bulk/generate-many-files.ts";
export { generateTeam, type Team, type TeamOptions } from "./team/generate-team.ts";
export { Transcript, type TranscriptOptions } from "./transcript.ts";
export { sumUsage, type Usage } from "./usage.ts";
