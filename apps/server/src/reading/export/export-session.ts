/** A whole session as one stream of text. It holds no connection, and fails rather than skip what a rewrite removes. */
import type { ExportRequest } from "@downlink/protocol";
import type { Viewer } from "../../access/tokens.ts";
import { visibleSessions } from "../../access/visibility.ts";
import type { Db } from "../../database/database.ts";
import type { Services } from "../../services.ts";
import { openThread, sessionHeading } from "../open-thread.ts";
import { passagesOf, treatSelected } from "../passages.ts";
import { findSideFile, sideFilesOf } from "../side-files.ts";
import { findThread, fullestCopies, type Thread, turnsOf } from "../thread.ts";
import type { Format, Section } from "./format.ts";
import { JsonlFormat } from "./jsonl.ts";
import { MarkdownFormat } from "./markdown.ts";

const FORMATS = { markdown: MarkdownFormat, jsonl: JsonlFormat };

type ThreadSection = [Section, Thread];

export async function exportSession({ database }: Services, viewer: Viewer, request: ExportRequest) {
  const db = database.foreground;
  const { session, thread } = await openThread(db, viewer, request);
  const format = new FORMATS[request.format]();
  const sections: AsyncIterable<ThreadSection> | ThreadSection[] =
    thread && request.subagent ? [[{ subagent: thread.subagent }, thread]] : allSections(db, session.id, request);
  const readable = visibleSessions(db, viewer).select("id").where("id", "=", session.id);

  async function* parts(): AsyncGenerator<string> {
    yield format.session(sessionHeading(session));
    for await (const [section, each] of sections) {
      // A slow reader comes to a section late, when it may hold the very lines that made the session private.
      await readable.executeTakeFirstOrThrow(() => new Error("the session was hidden while it was being exported"));
      yield format.section(section);
      yield* writeThread(db, each, format, request);
    }
  }
  return { type: format.type, parts: parts() };
}

async function* allSections(db: Db, session: number, { tools }: ExportRequest): AsyncGenerator<ThreadSection> {
  const named = new Set<string>();
  for (const { subagent } of await fullestCopies(db, session).select("thread.subagent").execute()) {
    const thread = stillThere(await findThread(db, session, subagent));
    const turns = await turnsOf(db, thread).select("side_files").execute();
    for (const name of turns.flatMap(({ side_files }) => side_files)) named.add(name);
    yield [{ subagent: subagent || null }, thread];
  }
  for (const { name } of tools ? await sideFilesOf(db, session).execute() : []) {
    if (!named.has(name))
      yield [{ subagent: null, side_file: name }, stillThere(await findSideFile(db, session, name))];
  }
}

function stillThere(thread: Thread | undefined): Thread {
  if (thread) return thread;
  throw new Error("the session was rewritten while it was being exported");
}

async function* writeThread(db: Db, thread: Thread, format: Format, request: ExportRequest): AsyncGenerator<string> {
  let isOpen = false;
  for await (const passage of passagesOf(db, thread, {
    span: thread.span,
    treat: treatSelected({ ...request, full: true }),
  })) {
    const { text, ...message } = passage.message;
    const opening = message.continued ? "" : (isOpen ? format.close() : "") + format.open(message);
    isOpen = true;
    yield opening + format.text(text);
  }
  if (isOpen) yield format.close();
}
