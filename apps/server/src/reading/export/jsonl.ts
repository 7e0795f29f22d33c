import type { Message, SessionHeading } from "@downlink/protocol";
import type { Format, Section } from "./format.ts";

/** A line for the session, then one for each whole message. */
export class JsonlFormat implements Format {
  readonly type = "application/x-ndjson";
  #section: Section = { subagent: null };

  session(heading: SessionHeading): string {
    return `${JSON.stringify({ type: "session", ...heading })}\n`;
  }

  section(section: Section): string {
    this.#section = section;
    return "";
  }

  open(message: Omit<Message, "text">): string {
    return JSON.stringify({ type: "message", ...this.#section, ...message, text: "" }).slice(0, -'"}'.length);
  }

  text(text: string): string {
    return JSON.stringify(text).slice(1, -1);
  }

  close(): string {
    return '"}\n';
  }
}
