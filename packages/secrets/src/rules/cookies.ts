import { QUOTE } from "../escapes.ts";
import { readSecretValue } from "../read-value.ts";
import { matchAt, type Rule } from "../rule.ts";
import type { Span } from "../spans.ts";

const HEADER = new RegExp(`cookie(?:${QUOTE}?: ?| )${QUOTE}?`, "iy");
const COOKIE = /([\w.-]{1,80}=)([\w+/=.~%|:*$-]{0,4096})(; ?)?/y;
/** Shorter values are preferences, such as a language. */
const SHORTEST_VALUE = 16;
/** As much as browsers keep for one cookie. */
const LONGEST_HEADER = 4096;

/** A session's cookie can have any name, so each one in a header is judged by its value. */
export const cookieRule: Rule = {
  name: "cookie",
  anchors: ["cookie"],
  samples: [
    "Cookie: theme=dark; sid=«<hex:32>»; lang=en-GB; other=«<alnum:24>»",
    '{"set-cookie": "id=«<alnum:32>»; Domain=accounts2.example.com; Path=/"}',
  ],
  find(source, at) {
    const header = matchAt(HEADER, source.text, at)?.[0];
    if (!header) return;
    const spans: Span[] = [];
    for (let next = at + header.length; next - at < LONGEST_HEADER; ) {
      const [cookie, name = "", value = "", separator] = matchAt(COOKIE, source.text, next) ?? [];
      if (!cookie) break;
      const isCandidate = (value.length >= SHORTEST_VALUE || source.unfinished) && !/^domain=/i.test(name);
      if (isCandidate) spans.push(...(readSecretValue(source, next + name.length, "token", "literal") ?? []));
      if (!separator) break;
      next += cookie.length;
    }
    return spans;
  },
};
