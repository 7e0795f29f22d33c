import type { Message, SessionHeading } from "@downlink/protocol";

/** The main conversation, a subagent's, or a side file that no tool result names. */
export interface Section {
  subagent: string | null;
  side_file?: string;
}

/** Turns a session into text, a little at a time. One is made for each export. */
export interface Format {
  readonly type: string;
  session(heading: SessionHeading): string;
  section(section: Section): string;
  /** Everything of a message but its text, which follows in one call of `text` or more. */
  open(message: Omit<Message, "text">): string;
  text(text: string): string;
  close(): string;
}
