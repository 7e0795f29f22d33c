import { BLANK, LINE_BREAK } from "../escapes.ts";
import { readSecretValue } from "../read-value.ts";
import { matchAt, type Rule } from "../rule.ts";

/** The rest of one command, up to an option. */
const ARGUMENTS = String.raw`(?:[^\n"\\|;&]|\\+"){0,200}?(?<= )`;
const GAP = `(?:${BLANK}|${LINE_BREAK}){1,16}`;

/** Passwords that only their program or their position marks as such. */
export const COMMAND_RULES: Rule[] = [
  passwordAfter(["mysql", "mariadb"], `(?:mysql|mariadb)(?:dump|admin)? ${ARGUMENTS}-p`, [
    "mysql -u root -p«swordfish» shop",
    "mysqldump -p'«s3 <alnum:8>»' shop",
  ]),
  passwordAfter(["sshpass"], "sshpass -p ?", ["sshpass -p «swordfish» ssh ada@host"]),
  passwordAfter(["redis-cli"], `redis-cli ${ARGUMENTS}-a `, ["redis-cli -h cache -a «swordfish» ping"]),
  passwordAfter([" login -"], String.raw`(?<=docker|podman|registry|\baz|\boc) login ${ARGUMENTS}-p `, [
    "docker login -u ada -p «swordfish» example.com",
  ]),
  // A .netrc file
  passwordAfter(["password "], `(?<=machine [\\w.-]{1,100}${GAP}login [\\w.@+-]{1,100}${GAP})password `, [
    "machine example.com login ada password «swordfish»",
    "machine example.com\n  login ada\n  password «swordfish»",
  ]),
];

function passwordAfter(anchors: string[], lead: string, samples: string[]): Rule {
  const pattern = new RegExp(lead, "y");
  return {
    name: "command-password",
    anchors,
    samples,
    find(source, at) {
      const match = matchAt(pattern, source.text, at);
      return match ? readSecretValue(source, at + match[0].length, "password", "literal") : undefined;
    },
  };
}
