import { BACKSLASHES, BLANK, QUOTE, WORD_START } from "../escapes.ts";
import type { Kind, Position } from "../judge-value.ts";
import { readSecretValue } from "../read-value.ts";
import { matchAt, type Rule } from "../rule.ts";

const NAME_SUFFIX = String.raw`(?:[_-]?(?:\d{1,2}|base|value|prod|production|live|staging|dev))?`;
const TYPE = String.raw`: ?&?(?:string|str)\b`;
const LINE_BREAK = String.raw`(?:\r?\n|(?:${BACKSLASHES}r)?${BACKSLASHES}n)`;

/** What can stand between a name and its value. */
const LINK = [
  `(?<closingQuote>${QUOTE})?(?:\\]|\\*\\*|${TYPE})?${BLANK}{0,40}(?<operator>:=|=>|=(?!=)|:(?!:)(?:\\*\\*(?= ))?)${BLANK}{0,40}`,
  `(?<valueField>${QUOTE}?,? ?${QUOTE}?|${QUOTE}?${LINE_BREAK} {1,24})value(?<valueQuote>${QUOTE})?[:=] ?`,
  String.raw`(?<tag>>)(?=[^<"\n]{1,200}</)`,
  "(?<space> (?:is |was )?)",
].join("|");

const SHORT_PASSWORD_NAME = `(?<=[_-])(?:pass|pwd)|${WORD_START}(?:pass|pwd)(?==|${QUOTE}?(?::| =) ?${QUOTE}[^ ]{1,200}${QUOTE})`;

const FLAG = /(?<=--[a-z-]{0,40})/y;
const UPPER_CASE_NAME = /[A-Z\d_]+=/y;
const NOT_A_CREDENTIAL =
  /(?<=(?:page|next|continuation|cursor|sync|cancel|stop|eos|bos|pad|public|publishable|cache|idempotency|primary|foreign|partition|sort|storage)[_-]?)/iy;

export const ASSIGNMENT_RULES: Rule[] = [
  assignmentRule("password", ["passw", "passphrase"], "pass(?:word|wd|phrase)", [
    "DB_PASSWORD=«swordfish»",
    "password: «hunter2»",
    'password = "«correct horse battery staple»"',
    '{"password":"«p@<alnum:6>\\"é\\\\x»","user":"ada"}',
    "mysql --password «s3<alnum:8>» --host db",
    "<password>«s3<alnum:8>»</password>",
    "- name: DB_PASSWORD\n  value: «s3<alnum:8>»",
    'login failed for user "ada" with password "«swordfish»"',
    "ALTER ROLE ada PASSWORD '«swordfish»';",
  ]),
  // By themselves these words are a verb, a test's result and a folder.
  assignmentRule("password", ["pass", "pwd"], SHORT_PASSWORD_NAME, [
    "SMTP_PASS=«swordfish»",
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
    "deploy --token «<alnum:24>»",
    '{"auths":{"example.com":{"auth":"«<alnum:30>==»"}}}',
  ]),
  assignmentRule(
    "token",
    ["key"],
    "(?<=(?:api|app|access|secret|private|auth|account|master|admin|client|service|role|signing|encryption|license|subscription|shared)[_ .-]?|[?&])key|(?<=_)key(?==)",
    [
      "aws_secret_access_key = «<b64:40>»",
      "os.environ['COHERE_API_KEY'] = '«<alnum:40>»'",
      "X-Api-Key: «<hex:32>»",
      "AccountName=logs;AccountKey=«<b64:86>==»;EndpointSuffix=example.com",
      "SECRET_KEY_BASE=«<hex:128>»",
    ],
  ),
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
