export * from "./parameters.ts";
export * from "./provenance.ts";
export * from "./push.ts";
export * from "./reading.ts";
export * from "./recall.ts";
export * from "./search.ts";
export * from "./sessions.ts";
export * from "./statistics.ts";
