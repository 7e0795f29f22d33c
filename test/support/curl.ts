import { execFile } from "node:child_process";
import { promisify } from "node:util";

export interface CurlReply {
  status: number;
  headers: Record<string, string>;
  text: string;
}

/** The real curl, with the token in the address, as people's scripts call it. A body makes the request a POST. */
export async function curl(server: string, token: string, path: string, body?: string): Promise<CurlReply> {
  const url = server.replace("//", `//${token}@`) + path;
  const post =
    body === undefined
      ? []
      : ["--data-binary", "@-", "--header", "Content-Type: application/json", "--header", "Expect:"];
  const args = ["--disable", "--silent", "--show-error", "--include", "--globoff", "--noproxy", "*", ...post, url];
  const running = promisify(execFile)("curl", args, { maxBuffer: Infinity });
  running.child.stdin?.end(body);
  const { stdout } = await running;
  const end = stdout.indexOf("\r\n\r\n");
  const [status = "", ...headers] = stdout.slice(0, end).split("\r\n");
  return {
    status: Number(status.split(" ")[1]),
    headers: Object.fromEntries(
      headers.map((line) => line.split(": ")).map(([name = "", value = ""]) => [name.toLowerCase(), value]),
    ),
    text: stdout.slice(end + 4),
  };
}
