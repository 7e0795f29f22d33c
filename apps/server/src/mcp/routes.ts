/** Streamable HTTP without sessions: each request has a server of its own, so replicas need share nothing. */
import { MCP_INSTRUCTIONS } from "@downlink/protocol/mcp";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js";
import { CallToolRequestSchema, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import type { Hono } from "hono";
import { version } from "../../../../package.json";
import { readJson } from "../http/body.ts";
import type { AppEnv } from "../http/routing.ts";
import type { Services } from "../services.ts";
import { callTool } from "./call-tool.ts";
import { listed } from "./listing.ts";
import { TOOLS } from "./tools/index.ts";

const MAX_MESSAGE_BYTES = 1024 * 1024;

export function mcpRoutes(app: Hono<AppEnv>, services: Services): void {
  // Made once. McpServer, the SDK's higher level, would register and convert every schema for each request.
  const tools = TOOLS.map(listed);
  const options = {
    capabilities: { tools: {} },
    instructions: MCP_INSTRUCTIONS,
    jsonSchemaValidator: new AjvJsonSchemaValidator(),
  };

  app.post("/mcp", async (context) => {
    const parsedBody = await readJson(context, MAX_MESSAGE_BYTES);
    const server = new Server({ name: "downlink", version }, options);
    server.setRequestHandler(ListToolsRequestSchema, () => ({ tools }));
    server.setRequestHandler(CallToolRequestSchema, ({ params }) => callTool(services, context.get("viewer"), params));
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);
    return transport.handleRequest(context.req.raw, { parsedBody }).finally(() => server.close());
  });
  app.all("/mcp", (context) => context.json({ error: "/mcp takes only POST" }, 405, { allow: "POST" }));
}
