/** What search, blame and the issue timeline show alike: where text comes from, and the text as a quotation. */
import type { Backlog, Hit } from "@downlink/protocol";
import { counted, formatBytes } from "./format.ts";
import { type Line, type Piece, styled } from "./lines.ts";
import { minute } from "./thread-heading.ts";

type Source = Pick<Hit, "session_id" | "title" | "user" | "machine" | "project">;

const TITLE_LENGTH = 70;
const UUID_V4 = /^[\da-f]{8}-[\da-f]{4}-4[\da-f-]{21}$/;

/** Only a random id is told apart by its start: other kinds begin with a time or a prefix. */
export function shortId(id: string): string {
  return UUID_V4.test(id) ? id.slice(0, 8) : id;
}

export function when(timestamp: string | null): string {
  return timestamp ? minute(timestamp) : "undated";
}

export function excerpt(text: string, length: number): string {
  const characters = [...text.replace(/\s+/g, " ").trim()];
  return characters.length > length ? `${characters.slice(0, length - 1).join("")}…` : characters.join("");
}

export function sourceLine({ session_id, title, user, machine, project }: Source): Line {
  return [
    styled("yellow", `session ${shortId(session_id)}`),
    styled("cyan", `  ${project ?? "(no project)"}`),
    `  ${user}@${machine}`,
    title ? styled("bold", `  "${excerpt(title, TITLE_LENGTH)}"`) : "",
  ];
}

export function turnName({ subagent, turn }: Pick<Hit, "subagent" | "turn">): string {
  return subagent ? `subagent ${subagent} turn ${turn}` : `turn ${turn}`;
}

/** Behind a bar, so that it cannot pass for a line of the view's own. */
export function quotation(...pieces: Piece[]): Line {
  return [styled("dim", "  │ "), ...pieces];
}

export function backlogNotes({ files, bytes, paused }: Backlog): string[] {
  if (files > 0 && paused) return [`The indexer is paused with ${counted(files, "file")} to go, so there may be more.`];
  return files > 0 ? [`Still indexing ${counted(files, "file")} (${formatBytes(bytes)}), so there may be more.`] : [];
}
