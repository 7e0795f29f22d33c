export * from "./parameters.ts";
export * from "./push.ts";
export * from "./search.ts";
