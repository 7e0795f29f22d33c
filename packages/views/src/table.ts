import { alignColumns } from "./format.ts";
import { type Line, styled } from "./lines.ts";

/** A heading, and a row's cell; null where the row has no such figure. */
export type Column<Row> = [heading: string, cell: (row: Row) => string | null];

/** A column without any figure is left out. */
export function table<Row>(columns: Column<Row>[], rows: Row[]): Line[] {
  const filled = columns.filter(([, cell]) => rows.some((row) => cell(row) !== null));
  const [headings = "", ...body] = alignColumns([
    filled.map(([heading]) => heading),
    ...rows.map((row) => filled.map(([, cell]) => cell(row) ?? "-")),
  ]);
  return [styled("dim", headings), ...body];
}
