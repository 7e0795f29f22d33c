/** Tells a credential from the code, prose and placeholders that stand in the same places. */

/** People choose passwords, so words count. Machines make tokens, so those look random. */
export type Kind = "password" | "token";

/** A `literal` is certainly data, as a quoted string is. An `expression` could as well be code or prose. */
export type Position = "literal" | "expression";

const SHORTEST = { password: 4, token: 8 };

const BLANKED = /\*{3}|x{5}|X{5}|\.{3}|\xe2\x80[\xa6\xa2]|^(.)\1*$/;
const TEMPLATE =
  /\$\{|\$\(|\{\{|#\{|^\$[A-Z_][A-Z\d_]*$|^\$[A-Za-z_:.]+\d?$|^%\w+%$|^%[-+#\d.]*[a-z]$|^<.*>$|^\{.*\}$|^\[.*\]$/;
const LOCATION =
  /^(?:~|\.{1,2}|\$\w+)\/|^\/[a-z.][\w.-]*(?:\/[\w.-]+)*\/?$|^\/Users\/|^[A-Za-z]:\\|^[a-z]+:\/\/|^arn:|^[\w./-]+\.(?:[jt]sx?|py|go|rs|json|ya?ml|txt|pem|key|md|env)(?::\d+)*$/;
const STAND_IN =
  /^(?:your|my|the|an?|new|old|some|test|fake|dummy|mock|sample|example|placeholder|redacted|hidden|masked|changeme|change|replace|insert|enter|me|here|todo|wrong|invalid|valid|none|null|nil|true|false|yes|no|undefined|empty|required|optional|string|text|value|user|db|api|key|token|secret|pass|password|passwd|pwd|pw|foo|bar)$/i;
const CREDENTIAL_WORD = /pass|pwd|secret|token|key|cred/i;
const MEMBER_OR_CALL =
  /^[!&*@$([]*[A-Za-z_]\w*(?:(?:\??\.|::|->)[A-Za-z_]\w*)*(?:[([<{]|(?:\??\.|::|->)[A-Za-z_]\w*[!?]?$)/;

export function isSecretValue(value: string, kind: Kind, position: Position): boolean {
  if (value.length < SHORTEST[kind] || isPlaceholder(value) || LOCATION.test(value)) return false;
  if (value.includes(" ")) return kind === "password" && isPassphrase(value);
  if (looksRandom(value)) return position === "literal" || value.length > 40 || !isCode(value);
  if (position === "expression" && isCode(value)) return false;
  if (kind === "token") return /\d/.test(value) && /[A-Za-z]/.test(value);
  return position === "literal" ? /[A-Za-z\d]/.test(value) : /\d|[A-Za-z][!@#$%^&*+]+\w/.test(value);
}

export function isPlaceholder(value: string): boolean {
  if (BLANKED.test(value) || TEMPLATE.test(value)) return true;
  return (
    /^your[-_ ]|[-_ ]here$/i.test(value) ||
    value.split(/[-_ ]|(?<=[a-z])(?=[A-Z])/).every((word) => STAND_IN.test(word))
  );
}

/** Most of it is not words. In random text, letters seldom stay in one case long enough to be pronounced. */
export function looksRandom(value: string): boolean {
  const pieces = value.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? [];
  const inWords = pieces.filter(isWord).join("").length;
  const total = pieces.join("").length;
  return total >= 8 && inWords < total * 0.6 && /[A-Za-z]/.test(value);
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
  return !/pass|\b(?:is|be|not|must|the|to|of|or|and|required|invalid)\b|^[A-Z][a-z]* [a-z]|^\W|[^ -~]| $/i.test(value);
}
