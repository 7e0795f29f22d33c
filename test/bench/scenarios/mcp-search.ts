import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { Random } from "../../generator/random.ts";
import type { Figure } from "../measure/figure.ts";
import { p95AtMost, timeEach } from "../measure/timing.ts";
import { recalledWords } from "../queries.ts";
import type { Stage } from "../stage.ts";

export async function* mcpSearch(stage: Stage): AsyncIterable<Figure> {
  const { person, sessions } = await stage.archive();
  const random = new Random("mcp search");
  const queries = new Set(Array.from({ length: 60 }, () => recalledWords(random, sessions)));

  const client = new Client({ name: "downlink-bench", version: "1" });
  const requestInit = { headers: { authorization: `Bearer ${person.token}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", (await stage.server()).url), { requestInit }));
  const search = async (q: string) => {
    const { isError, content } = await client.callTool({ name: "search", arguments: { q } });
    if (isError) throw new Error(`the search tool failed: ${JSON.stringify(content)}`);
  };
  try {
    await search("warm up");
    yield p95AtMost(25, "through MCP", await timeEach([...queries], search));
  } finally {
    await client.close();
  }
}
