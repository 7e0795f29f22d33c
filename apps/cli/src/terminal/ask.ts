import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";

export function canAsk(): boolean {
  return process.stdin.isTTY === true;
}

/** One line from the terminal. Ending the input, or Ctrl-C, is an empty answer. */
export async function ask(question: string, { hidden = false } = {}): Promise<string> {
  const output = hidden ? new Writable({ write: (_chunk, _encoding, done) => done() }) : process.stderr;
  const lines = createInterface({ input: process.stdin, output, terminal: true });
  if (hidden) process.stderr.write(question);
  try {
    const ended = new Promise<string>((resolve) => lines.once("close", () => resolve("")));
    return await Promise.race([ended, lines.question(question)]);
  } finally {
    lines.close();
    if (hidden) process.stderr.write("\n");
  }
}

/** Nothing but a yes is one. */
export async function agrees(question: string): Promise<boolean> {
  return /^y(es)?$/i.test((await ask(`${question} [y/N] `)).trim());
}
