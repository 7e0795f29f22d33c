import { Transcript } from "../transcript.ts";

const SESSIONS_PER_PROJECT = 100;

/** Writes `count` sessions of one exchange each, and returns their paths. */
export function generateManyFiles(home: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => {
    const cwd = `/home/dev/project-${Math.floor(index / SESSIONS_PER_PROJECT)}`;
    return new Transcript({ cwd, seed: `many files ${index}` })
      .prompt(`Did build ${index} pass?`)
      .reply(`Yes, build ${index} is green.`)
      .write(home);
  });
}
