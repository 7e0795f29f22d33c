import { describe, expect, test } from "vitest";
import { expand, masked, nested, starred, unmarked } from "../test-support.ts";
import { RULES } from "./index.ts";

const PLACES = [
  ["", ""],
  ["a ", "\nmore"],
  ["é\n", "\r\n"],
  ["ab\t", "\t"],
  ["\x1b[1;31m", "\x1b[0m"],
];

function expectMasks(sample) {
  for (const depth of [0, 1, 2, 3]) {
    const text = nested(sample, depth);
    expect(masked(unmarked(text), depth ? "json" : "text")).toBe(starred(text));
  }
}

describe("every rule's samples are masked, in any place and at any depth of escaping", () => {
  test.each(RULES.flatMap((rule) => rule.samples))("%j", (sample) => {
    for (const [seed, [before, after]] of PLACES.entries()) expectMasks(before + expand(sample, seed) + after);
  });
});

test.each([
  "redirect=%2Fhome%3Ft%3D«ghp_<alnum:36>»",
  "**«ghp_<alnum:36>»** and («AKIA<HEX:16>»).",
  "«eyJ<url:33>.eyJ<url:9000>.<url:342>».",
  '{"data":"«ghp_<alnum:36>»"}',
  '{"password":"«,a\\\\nb<alnum:6>»"}',
  '{"name":"API_KEY","value":"«<alnum:24>»"}',
  "\x1b[34mpassword\x1b[0m: \x1b[32m«hunter2»\x1b[0m",
  "connect(user=ada, password=«hunter2»)",
  "AWS_SESSION_TOKEN=«<b64:1200>» next",
  '{"lines":["+- name: API_KEY","+  value: «<alnum:24>»"]}',
  "aws_secret_access_key = «/f<alnum:38>»",
  "invalid password '«hunter2»' for ada",
])("masks %j", (sample) => expectMasks(expand(sample)));

test("masks a private key given as an array of diff lines, and stops at the end of the record", () => {
  const lines = [`+-----BEGIN ${"PRIVATE"} KEY-----`, "+«M<b64:63>»", "+«M<b64:63>»", "+«M<b64:5>==»"];
  const records = expand(`${JSON.stringify({ lines, done: true })}\n{"id":"<alnum:64>"}\n`);
  expect(masked(unmarked(records), "json")).toBe(starred(records));
});

test.each([
  "commit <hex:40>, session <hex:8>-<hex:4>-<hex:4>-<hex:4>-<hex:12>",
  '{"input_tokens":5,"token":1234567890,"password":null,"secret":{"a":1},"key":"<hex:40>"}',
  '{"next_page_token":"<alnum:32>","cache_key":"<hex:32>","tokenizer":"cl100k_base"}',
  '["password=",12345678,"password:",{"a":"b"}]',
  'const STORAGE_KEY = "cart_v2_items"; STORAGE_KEY=cart_v2_items; objectKey: "<hex:64>"; publicKey: "<b64:43>="',
  "password:\n  minimum_length_of_2_words: 8\ntoken =\n  readTokenFromTheEnvironment",
  "mysql -u root -p shop; mysql --port=3306 -P3306; docker login -u ada --password-stdin",
  "Cookie: lang=en-GB; theme=high-contrast-dark",
  "password: hashedUserInput, bypass: 'always'",
  "token := getToken()",
  "token = response2.data.accessToken;",
  "const apiKey = base64Decode(input)",
  "password: string",
  "password: newPassword2,",
  "password = os.environ['DB_PASSWORD']",
  "if (password == other1) return",
  'password: "Password is required"',
  'password: "Forgot it?"',
  // biome-ignore lint/suspicious/noTemplateCurlyInString: a shell variable
  "PASSWORD=${SECRET} TOKEN=$GITHUB_TOKEN PASSWORD=$(openssl rand -hex 16)",
  "API_KEY=your_api_key_here SECRET=<base64_32_chars> PASSWORD=changeme",
  "PWD=/home/ada/app2 PRIVATE_KEY=./keys/id2.pem",
  'password authentication failed for user "ada"',
  "Access denied for user 'ada'@'localhost' (using password: YES)",
  "--- PASS: TestE2E_BasicWorkflow (14.25s)",
  "then pass `after: null` to it",
  "docker login --password-stdin; gh auth --token-file token1.txt",
  "http://localhost:3000/@ada/page ssh://git@example.com:22/app postgres://user:password@db",
  "Authorization: Bearer $TOKEN, Bearer authentication, Basic examples",
  "task-<hex:32> sk-learn-compatible-estimators hf_hub_download npm_config_registry",
  `ghp_${"x".repeat(36)}`,
  `if (pem.startsWith("-----BEGIN ${"PRIVATE"} KEY-----")) return parsePrivateKeyFromString(pem);`,
  "-----BEGIN CERTIFICATE-----\n<b64:64>\n-----END CERTIFICATE-----",
  '{"signature":"<b64:20>+AKIA<HEX:16>/<b64:300>"}',
  '{"encrypted_content":"<url:900>-sk-<url:300>"}',
  '{"type":"base64","data":"<b64:20>/AKIA<HEX:16>+<b64:900>/AIza<alnum:35>/"}',
])("leaves %j alone", (sample) => expectMasks(expand(sample)));
