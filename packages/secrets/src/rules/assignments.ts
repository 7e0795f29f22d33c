import { BACKSLASHES, BLANK, LINE_BREAK, QUOTE, WORD_START } from "../escapes.ts";
import type { Kind, Position } from "../judge-value.ts";
import { readSecretValue } from "../read-value.ts";
import { matchAt, type Rule } from "../rule.ts";

const KEY_PURPOSE =
  "api|app|access|secret|private|auth|account|master|admin|client|service|role|signing|encryption|license|subscription|shared";
const NAME_SUFFIX = String.raw`(?:[_-]?(?:\d{1,2}|base|value|prod|production|live|staging|dev))?`;
const TYPE = String.raw`: ?&?(?:string|str)\b`;
/** What tools put before a line: its number, then a tab or an arrow in UTF-8; or the mark of a diff. */
const GUTTER = String.raw`(?: {0,8}\d{1,7}(?:\t|${BACKSLASHES}t|\xe2\x86\x92)|[+-])?`;
/** A patch is recorded as an array of lines. */
const INDENTED_LINE = `(?:${LINE_BREAK}|\\\\{0,31}",\\\\{0,31}")${GUTTER} {1,24}`;
/** Below its name, a value counts if it is one long word that fills the line. Anything else there is a nested field. */
const VALUE_BELOW = String.raw`(?:[|>]-?)?${INDENTED_LINE}(?=${QUOTE}?[\w+/~-]{20,400}={0,2}(?:${QUOTE}(?!:)|${LINE_BREAK}|$))`;

/** What can stand between a name and its value. */
const LINK = [
  `(?<closingQuote>${QUOTE})?(?:\\]|\\*\\*|${TYPE})?${BLANK}{0,40}(?<operator>:=|=>|=(?!=)|:(?!:)(?:\\*\\*(?= ))?)${BLANK}{0,40}(?:${VALUE_BELOW})?`,
  `(?<valueField>${QUOTE}?,? ?${QUOTE}?|${QUOTE}?${INDENTED_LINE})value(?<valueQuote>${QUOTE})?[:=] ?`,
  String.raw`(?<tag>>)(?=[^<"\n]{1,200}</|[\w+/]{200})`,
  "(?<space> (?:is |was )?)",
].join("|");

const SHORT_PASSWORD_NAME = `(?<=[_-]|db|sql|smtp|mail|ftp|redis|proxy|user|admin|root|store)(?:pass|pwd)|${WORD_START}(?:pass|pwd)(?==|${QUOTE}?(?::| =) ?${QUOTE}[^ ]{1,200}${QUOTE})`;

const FLAG = /(?<=--[a-z-]{0,40})/y;
const UPPER_CASE_NAME = /[A-Z\d_]+=/y;
const NOT_A_CREDENTIAL =
  /(?<=(?:page|next|continuation|cursor|sync|cancel|stop|eos|bos|pad|public|publishable|cache|idempotency|primary|foreign|partition|sort)[_-]?)/iy;

export const ASSIGNMENT_RULES: Rule[] = [
  assignmentRule("password", ["passw", "passphrase"], "pass(?:word|wd|phrase)", [
    "DB_PASSWORD=«swordfish»",
    "password: «hunter2»",
    'password = "«correct horse battery staple»"',
    '{"password":"«p@<alnum:6>\\"é\\\\x»","user":"ada"}',
    "mysql --password «s3<alnum:8>» --host db",
    "password: >-\n  «<alnum:24>»\nuser: ada",
    "     7→- name: DB_PASSWORD\n     8→  value: «s3<alnum:8>»",
    "password: «QzjWEkxoPaRtuV»",
    "<password>«s3<alnum:8>»</password>",
    "- name: DB_PASSWORD\n  value: «s3<alnum:8>»",
    'login failed for user "ada" with password "«swordfish»"',
    "ALTER ROLE ada PASSWORD '«swordfish»';",
  ]),
  // By themselves these words are a verb, a test's result and a folder.
  assignmentRule("password", ["pass", "pwd"], SHORT_PASSWORD_NAME, [
    "SMTP_PASS=«swordfish»",
    'const smtpPass = "«swordfish»";',
    "Server=db;Pwd=«s3<alnum:8>»;",
    "auth: { user: 'ada', pass: '«s3<alnum:8>»' }",
  ]),
  assignmentRule("password", ["identified by"], "identified by", ["CREATE USER ada IDENTIFIED BY '«swordfish»';"]),
  assignmentRule("token", ["secret", "token", "credential", "auth"], "secret|token|credentials?|auth(?:orization)?", [
    "Authorization: «<alnum:32>»",
    "client_secret: «<hex:32>»",
    'const token: string = "«<alnum:24>»";',
    "https://example.com/feed?access_token=«<alnum:24>»&page=2",
    "//registry.example.com/:_authToken=«<hex:8>-<hex:4>-<hex:4>-<hex:4>-<hex:12>»",
    'const token =\n  "«<alnum:64>»";',
    "<token>«<b64:600>»</token>",
    "deploy --token «<alnum:24>»",
    '{"auths":{"example.com":{"auth":"«<alnum:30>==»"}}}',
  ]),
  assignmentRule("token", ["key"], `(?<=(?:${KEY_PURPOSE})[_ .-]?|[?&])key|(?<=(?<!storage)_)key(?==)`, [
    "aws_secret_access_key = «<b64:40>»",
    "os.environ['COHERE_API_KEY'] = '«<alnum:40>»'",
    "X-Api-Key: «<hex:32>»",
    "AccountName=logs;AccountKey=«<b64:86>==»;EndpointSuffix=example.com",
    "SECRET_KEY_BASE=«<hex:128>»",
  ]),
  assignmentRule("key", ["key"], String.raw`(?<=[\w-])key`, ['const storageKey = "«<b64:86>==»";']),
];

/** A rule for the value given to a name that ends in the pattern `name`. */
function assignmentRule(kind: Kind, anchors: string[], name: string, samples: string[]): Rule {
  const pattern = new RegExp(`(?:${name})${NAME_SUFFIX}(?:${LINK})`, "iy");
  return {
    name: `assigned-${kind}`,
    anchors,
    samples,
    find(source, at) {
      const match = matchAt(pattern, source.text, at);
      if (!match || matchAt(NOT_A_CREDENTIAL, source.text, at)) return;
      return readSecretValue(source, at + match[0].length, kind, bareValuePosition(source.text, match));
    },
  };
}

/** What a value without quotes is after this name, or nothing where only a quoted one counts. */
function bareValuePosition(text: string, match: RegExpExecArray): Position | undefined {
  const { closingQuote, valueQuote, space } = match.groups!;
  // After a JSON key it is a number, an array or an object, which a mask would break.
  if ((closingQuote ?? valueQuote)?.endsWith('"')) return undefined;
  if (space) return space !== " " || matchAt(FLAG, text, match.index) ? "expression" : undefined;
  return matchAt(UPPER_CASE_NAME, text, match.index) && match[0].endsWith("=") ? "literal" : "expression";
}
