/** Tells a credential from the code, prose and placeholders that stand in the same places. */

/**
 * People choose passwords, so words count. Machines make tokens, so those look random. A `key` is often an
 * identifier, so it counts only as 32 random bytes or more in base64.
 */
export type Kind = "password" | "token" | "key";

/** A `literal` is certainly data, as a quoted string is. An `expression` could as well be code or prose. */
export type Position = "literal" | "expression";

const SHORTEST = { password: 4, token: 8, key: 43 };

const PLACEHOLDERS = [
  /\*{3}|x{5}|X{5}|\.{3}|\xe2\x80[\xa6\xa2]|^(.)\1*$/, // blanked out, also by an ellipsis or bullets in UTF-8
  /\$\{|\$\(|\{\{|#\{/, // interpolation
  /^\$[A-Z_][A-Z\d_]*$|^\$[A-Za-z_:.]+\d?$|^%\w+%$/, // a variable
  /^%[-+#\d.]*[a-z]$/, // a printf verb
  /^<.*>$|^\{.*\}$|^\[.*\]$/,
  /^[[{]+\\*"/, // nested JSON, whose fields are judged one by one
  /^your[-_ ]|[-_ ]here$/i,
];
const LOCATIONS = [
  /^(?:~|\.{1,2}|\$\w+)\/|^\/Users\/|^[A-Za-z]:\\/,
  /^\/[a-z.][\w.-]*(?:\/[\w.-]+)*\/?$/,
  /^[a-z]+:\/\/|^arn:/,
  /^[\w./-]+\.(?:[jt]sx?|py|go|rs|json|ya?ml|txt|pem|key|md|env)(?::\d+)*$/,
];
/** A value made of these words alone is a placeholder or a name. */
const STAND_IN_WORDS = new Set(
  [
    "your my the a an new old some test fake dummy mock sample example placeholder redacted hidden masked foo bar",
    "changeme change replace insert enter me here todo wrong invalid valid required optional empty",
    "none null nil true false yes no undefined string text value user db api key token secret pass password passwd pwd pw",
  ].flatMap((words) => words.split(" ")),
);
const LONG_BASE64 = /^[A-Za-z\d+/]{40,}=*$/;
const MESSAGE_WORD = /pass|\b(?:is|be|not|must|the|to|of|or|and|required|invalid)\b/i;
const CREDENTIAL_WORD = /pass|pwd|secret|token|key|cred/i;
const MEMBER_OR_CALL =
  /^[!&*@$([]*[A-Za-z_]\w*(?:(?:\??\.|::|->)[A-Za-z_]\w*)*(?:[([<{]|(?:\??\.|::|->)[A-Za-z_]\w*[!?]?$)/;

export function isSecretValue(value: string, kind: Kind, position: Position): boolean {
  if (value.length < SHORTEST[kind] || isPlaceholder(value)) return false;
  // Base64 can begin with a slash, as a path does.
  if (LONG_BASE64.test(value) && changesCaseOften(value)) return true;
  if (kind === "key" || LOCATIONS.some((pattern) => pattern.test(value))) return false;
  if (value.includes(" ")) return kind === "password" && isPassphrase(value);
  if (looksRandom(value)) return position === "literal" || value.length > 40 || !isCode(value);
  if (position === "expression" && isCode(value)) return false;
  if (/^[A-Za-z]{12,}$/.test(value) && changesCaseOften(value)) return true;
  if (kind === "token") return /\d/.test(value) && /[A-Za-z]/.test(value) && !/^[A-Za-z_]+\d$/.test(value);
  return position === "literal" ? /[A-Za-z\d]/.test(value) : /\d|[A-Za-z][!@#$%^&*+]+\w/.test(value);
}

export function isPlaceholder(value: string): boolean {
  if (PLACEHOLDERS.some((pattern) => pattern.test(value))) return true;
  return value.split(/[-_ ]|(?<=[a-z])(?=[A-Z])/).every((word) => STAND_IN_WORDS.has(word.toLowerCase()));
}

/** Most of it is not words. In random text, letters seldom stay in one case long enough to be pronounced. */
export function looksRandom(value: string): boolean {
  const pieces = value.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
  const inWords = pieces.filter(isWord).join("").length;
  const total = pieces.join("").length;
  return total >= 8 && inWords < total * 0.6 && /[A-Za-z]/.test(value);
}

/** Words in camel case are longer than the runs of one case that chance makes. */
function changesCaseOften(value: string): boolean {
  const changes = value.match(/[a-z](?=[A-Z])|[A-Z](?=[a-z])/g)?.length ?? 0;
  const capitals = value.match(/[A-Z]/g)?.length ?? 0;
  return changes >= 3 && capitals > value.length * 0.25;
}

function isWord(piece: string): boolean {
  return piece.length >= 3 && /[aeiouy]/i.test(piece) && !/[^aeiouy]{5}/i.test(piece);
}

function isCode(value: string): boolean {
  const callee = MEMBER_OR_CALL.exec(value)?.[0];
  if (callee) return !/\d[A-Za-z]+\d/.test(callee) && !(callee.length > 12 && looksRandom(callee));
  return /^[A-Za-z_]+\d?$/.test(value) && CREDENTIAL_WORD.test(value) && !looksRandom(value);
}

/** Several words that are not a label or a message about the password. */
function isPassphrase(value: string): boolean {
  return !MESSAGE_WORD.test(value) && !/^[A-Z][a-z]* [a-z]|^\W|[^ -~]| $/.test(value);
}
