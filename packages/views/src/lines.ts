/** A view turns a reply into lines, for a terminal and for an agent alike. Styles travel beside the text, never in it. */
import type { styleText } from "node:util";

export type Style = Parameters<typeof styleText>[0];
export type Piece = string | { style: Style; text: string };
export type Line = Piece | Piece[];

export function styled(style: Style, text: string): Piece {
  return { style, text };
}
