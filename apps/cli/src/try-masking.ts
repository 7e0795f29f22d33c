import { buffer } from "node:stream/consumers";
import type { SecretRule, SecretRules } from "@downlink/protocol";
import { applyMasks, compileCustomRules, patternFault, scanSecrets } from "@downlink/secrets";
import type { MaskingTrial } from "@downlink/views/secret-rules";

/** Masks a text, or else standard input, with the built-in rules, the team's and perhaps one more pattern. */
export async function tryMasking({ rules }: SecretRules, pattern?: string, text?: string): Promise<MaskingTrial> {
  const fault = pattern !== undefined && (await patternFault(pattern));
  if (fault) throw new Error(`The pattern ${fault}`);
  const extra: SecretRule[] = pattern ? [{ name: "--pattern", kind: "pattern", value: pattern }] : [];
  const bytes = text === undefined ? await buffer(process.stdin) : Buffer.from(text);
  const findings = scanSecrets(bytes, { format: "text", custom: await compileCustomRules([...extra, ...rules]) });
  for (const { span } of findings) applyMasks(bytes, [span]);
  return { masked: bytes.toString(), rules: findings.map(({ rule }) => rule) };
}
