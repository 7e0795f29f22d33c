/** Where a session's files go. Anyone who may push chooses the names in the archive, so none is trusted. */
import type { SessionFile, SessionFiles } from "@downlink/protocol";
import { type Environment, findAgent } from "@downlink/transcript-parser";

/** It becomes a word of a command. */
const SESSION_ID = /^\w[\w-]*$/;
const UNSAFE_STEP = process.platform === "win32" ? /^$|[. ]$|[\\:\p{Cc}]/u : /^\.{0,2}$|[\\\p{Cc}]/u;

export interface Destination {
  file: SessionFile;
  /** The folders below the agent's root, then the file's name. */
  steps: string[];
}

/** The main transcript comes last, since the agent sees a session as soon as that is there. */
export function planRestore({ session, files }: SessionFiles, folder: string, environment: Environment) {
  const agent = findAgent(session.agent);
  const [root] = agent?.roots(environment) ?? [];
  if (!agent?.resumption || !root) throw new Error(`This version cannot restore sessions of ${session.agent}.`);
  const { pathOf, command } = agent.resumption;
  if (!SESSION_ID.test(session.id)) throw new Error(`"${session.id}" is not an id that ${agent.label} can resume.`);
  if (!files.some(({ role }) => role === "main")) {
    throw new Error(`The archive has no main transcript of session ${session.id}, so it cannot be resumed.`);
  }

  const destinations = files.map((file): Destination => {
    const path = pathOf(file, folder, environment);
    const steps = path.split("/");
    const isSafe = !steps.some((step) => UNSAFE_STEP.test(step));
    // What a scan would make of the path must be this very file: that also keeps it out of any other session.
    const found = isSafe && agent.selects(path) === file.role ? agent.identify(path, Buffer.alloc(0)) : undefined;
    if (found?.name === file.name && found.sessionId === session.id) return { file, steps };
    throw new Error(`"${file.name}" cannot be a file of this session. Nothing was restored.`);
  });
  destinations.sort((a, b) => Number(a.file.role === "main") - Number(b.file.role === "main"));
  return { root, destinations, command: command(session.id) };
}
