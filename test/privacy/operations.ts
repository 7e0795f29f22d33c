/** Every route of the OpenAPI document and every MCP tool, as something that takes named values. */
import type { Person } from "../support/index.ts";

export interface Schema {
  type?: string | string[];
  enum?: unknown[];
  anyOf?: Schema[];
  minimum?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
}

export type Values = Record<string, unknown>;

export interface Operation {
  /** Such as "GET /api/search" or "tool search". */
  name: string;
  reads: boolean;
  input: Schema;
  call(person: Person, values: Values): Promise<Reply>;
}

export interface Reply {
  status: number;
  succeeded: boolean;
  text: string;
}

interface Route {
  parameters?: { name: string; in: string; required?: boolean; schema: Schema }[];
  requestBody?: { content: Record<string, { schema: Schema }> };
}

interface Tool {
  name: string;
  inputSchema: Schema;
  annotations?: { readOnlyHint?: boolean };
}

export async function listOperations(person: Person): Promise<Operation[]> {
  const { paths } = await person.get<{ paths: Record<string, Record<string, Route>> }>("/api/openapi.json");
  const { tools } = JSON.parse((await callMcp(person, "tools/list")).text).result as { tools: Tool[] };
  return [
    ...Object.entries(paths).flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, route]) => routeOperation(method.toUpperCase(), path, route)),
    ),
    ...tools.map(({ name, inputSchema, annotations }) => ({
      name: `tool ${name}`,
      reads: annotations?.readOnlyHint === true,
      input: inputSchema,
      call: (caller: Person, values: Values) => callMcp(caller, "tools/call", { name, arguments: values }),
    })),
  ];
}

function routeOperation(method: string, path: string, { parameters = [], requestBody }: Route): Operation {
  const [type, content] = Object.entries(requestBody?.content ?? {})[0] ?? [];
  const isJson = type === "application/json";
  const body = isJson ? content?.schema : type ? { properties: { bytes: {} }, required: ["bytes"] } : undefined;
  return {
    name: `${method} ${path}`,
    reads: method === "GET",
    input: {
      properties: { ...Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])), ...body?.properties },
      required: [...parameters.flatMap(({ name, required }) => (required ? name : [])), ...(body?.required ?? [])],
    },
    async call(person, values) {
      const placed = (place: string) =>
        Object.fromEntries(
          Object.entries(values).filter(
            ([key]) => (parameters.find(({ name }) => name === key)?.in ?? "body") === place,
          ),
        );
      const response = await person.request(
        path.replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(String(values[name]))),
        placed("query") as Record<string, string>,
        { method, body: isJson ? JSON.stringify(placed("body")) : (values.bytes as Buffer | undefined) },
      );
      return { status: response.status, succeeded: response.ok, text: await response.text() };
    },
  };
}

async function callMcp(person: Person, method: string, params?: object): Promise<Reply> {
  const headers = { "content-type": "application/json", accept: "application/json, text/event-stream" };
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
  const response = await person.request("/mcp", {}, { method: "POST", headers, body });
  const text = await response.text();
  const { result } = JSON.parse(text);
  return { status: response.status, succeeded: result !== undefined && !result.isError, text };
}
