import { WORD_START } from "../escapes.ts";
import { matchAt, type Rule } from "../rule.ts";

/** Credentials that announce themselves after a few random characters. */
export const INFIX_TOKEN_RULES: Rule[] = [
  infixRule("azure", ["7Q~", "8Q~"], /[\w~.-]{3}/, /\dQ~[\w~.-]{31,34}/, "<alnum:3>8Q~<url:34>"),
  infixRule("terraform", [".atlasv1."], /[A-Za-z0-9]{14}/, /\.atlasv1\.[\w=-]{60,90}/, "<alnum:14>.atlasv1.<alnum:67>"),
];

function infixRule(name: string, anchors: string[], before: RegExp, rest: RegExp, sample: string): Rule {
  const pattern = new RegExp(`(?<=${WORD_START}(${before.source}))${rest.source}`, "y");
  return {
    name,
    anchors,
    samples: [`«${sample}»`],
    find({ text }, at) {
      const match = matchAt(pattern, text, at);
      return match ? [[at - match[1]!.length, at + match[0].length]] : undefined;
    },
  };
}
