import { brotliDecompressSync } from "node:zlib";
import type { TestServer } from "./server.ts";

const PACKED = ["frames", "pages"];

/** Reads every table, with frames and pages unpacked. Gives a function that names the tables that hold a text. */
export async function dump(server: TestServer): Promise<(text: string) => string[]> {
  const tables = await server.sql("select tablename from pg_tables where schemaname = 'public'");
  const rows = await server.sql(
    tables
      .map(({ tablename }) => `select '${tablename}' as name, to_jsonb(t) as row from ${tablename} t`)
      .join(" union all "),
  );
  const cells = rows.flatMap(({ name, row }) =>
    Object.values(row as object).map((cell) => ({
      table: String(name),
      text: textOf(String(name), cell).toLowerCase(),
    })),
  );
  return (wanted) =>
    [...new Set(cells.filter(({ text }) => text.includes(wanted.toLowerCase())).map(({ table }) => table))].sort();
}

function textOf(table: string, cell: unknown): string {
  if (typeof cell !== "string") return JSON.stringify(cell);
  if (!/^\\x[\da-f]*$/.test(cell)) return cell;
  const bytes = Buffer.from(cell.slice(2), "hex");
  return String(PACKED.includes(table) ? brotliDecompressSync(bytes) : bytes);
}
