export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

export const MAIN_MODEL = "claude-sonnet-4-6";
export const SMALL_MODEL = "claude-haiku-4-5-20251001";
export const MODELS = [MAIN_MODEL, "claude-opus-4-6", "claude-opus-4-5-20251101"];
