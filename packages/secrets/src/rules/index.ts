import type { Rule } from "../rule.ts";
import { ASSIGNMENT_RULES } from "./assignments.ts";
import { COMMAND_RULES } from "./commands.ts";
import { cookieRule } from "./cookies.ts";
import { INFIX_TOKEN_RULES } from "./infix-tokens.ts";
import { privateKeyRule } from "./private-keys.ts";
import { PROVIDER_TOKENS } from "./provider-tokens.ts";
import { REQUEST_RULES } from "./requests.ts";
import { tokenRule } from "./token-rule.ts";

export const RULES: Rule[] = [
  ...PROVIDER_TOKENS.map(tokenRule),
  ...INFIX_TOKEN_RULES,
  privateKeyRule,
  ...ASSIGNMENT_RULES,
  ...REQUEST_RULES,
  ...COMMAND_RULES,
  cookieRule,
];
