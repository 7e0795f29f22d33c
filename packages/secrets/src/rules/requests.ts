import { BACKSLASHES, BLANK, characterExcept, QUOTE } from "../escapes.ts";
import { isPlaceholder, isSecretValue } from "../judge-value.ts";
import { readSecretValue } from "../read-value.ts";
import { matchAt, type Rule } from "../rule.ts";
import { capturingRule } from "./capturing-rule.ts";

const SLASH = `(?:${BACKSLASHES})?/`;
const USER = `${characterExcept(String.raw` '\x60/:?#[<`)}{0,100}`;
const PASSWORD = characterExcept(String.raw` '\x60/`);
const AUTHORIZATION = `authorization${QUOTE}?\\]?${BLANK}{0,8}(?:=>|[:=,])${BLANK}{0,8}${QUOTE}?`;
const SCHEME = new RegExp(`(?:${AUTHORIZATION}[a-z][a-z-]{2,11}|bearer) (?!${QUOTE})`, "iy");

const isPassword = (value: string) => !isPlaceholder(value);

/** Credentials in URLs, HTTP headers and the commands that send them. */
export const REQUEST_RULES: Rule[] = [
  capturingRule({
    name: "url-password",
    anchors: ["://", ":\\/", ":\\\\"],
    // A port and a comma-separated address, as in a list of URLs, is no password.
    pattern: new RegExp(
      String.raw`:${SLASH}${SLASH}${USER}:(?!\d{1,5}[,;?#)])(${PASSWORD}{1,2000})(?=@[\w[$%{<]|@$|@/)`,
      "y",
    ),
    partial: new RegExp(String.raw`:${SLASH}${SLASH}${USER}:(?!\d{1,5}$)(${PASSWORD}{1,2000})`, "y"),
    accepts: isPassword,
    samples: [
      "postgres://ada:«swordfish»@db:5432/app",
      "redis://:«p@s%2F<alnum:8>»@cache",
      "amqp:\\/\\/ada:«<alnum:9>»@mq",
    ],
  }),
  capturingRule({
    name: "url-token",
    anchors: ["://"],
    pattern: /:\/\/([\w-]{20,200})(?=:?@|:x-oauth-basic@)/y,
    accepts: (value) => isSecretValue(value, "token", "expression"),
    samples: ["https://«<hex:40>»@example.com/app.git"],
  }),
  {
    name: "authorization",
    anchors: ["authorization", "bearer "],
    samples: ['{"Authorization": "Token «<hex:40>»"}', 'setHeader(name, "Bearer «<alnum:32>»")'],
    find(source, at) {
      const scheme = matchAt(SCHEME, source.text, at)?.[0];
      return scheme ? readSecretValue(source, at + scheme.length, "token", "expression") : undefined;
    },
  },
  capturingRule({
    name: "authorization",
    anchors: ["Basic "],
    pattern: /[Bb]asic ([A-Za-z0-9+/]{6,400}={0,2})/y,
    accepts: isBasicLogin,
    samples: [`Authorization: Basic «${btoa("ada:pwd")}»`],
  }),
  capturingRule({
    name: "curl-password",
    anchors: ["curl "],
    pattern: new RegExp(
      String.raw`curl (?:[^\n"]|\\"){0,200}?(?<= )(?:-u|--user)[ =]?${QUOTE}?[\w.@+-]{1,100}:(${characterExcept(String.raw` '\x60`)}{1,2000})`,
      "y",
    ),
    accepts: isPassword,
    samples: ["curl -s -u ada:«swordfish» https://example.com"],
  }),
  capturingRule({
    name: "webhook",
    anchors: ["hooks.slack", "/api/webhooks/", "/IncomingWebhook"],
    pattern:
      /(?:hooks\.slack\.com\/(?:services|workflows|triggers)(?:\/[A-Z\d]{6,24}){2,3}|\/api\/webhooks\/\d{17,20}|\/IncomingWebhook)\/([\w-]{20,100})/y,
    accepts: isPassword,
    samples: [
      "https://hooks.slack.com/services/T<HEX:9>/B<HEX:9>/«<alnum:24>»",
      "https://discord.com/api/webhooks/<digit:18>/«<url:68>»",
      "https://acme.webhook.office.com/webhookb2/team/IncomingWebhook/«<hex:32>»/owner",
    ],
  }),
  capturingRule({
    name: "telegram",
    anchors: [":AA"],
    pattern: /(?<=\d{8}):(AA[\w-]{32,34})(?![\w-])/y,
    accepts: isPassword,
    samples: ["https://api.telegram.org/bot<digit:10>:«AA<url:33>»/getMe"],
  }),
];

function isBasicLogin(value: string): boolean {
  return value.length % 4 === 0 && /^[!-~]+:[ -~]+$/.test(Buffer.from(value, "base64").toString("latin1"));
}
