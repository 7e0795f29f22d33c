import { setFlagsFromString } from "node:v8";

/** Together these save a first push a seventh of the server's CPU time. Must be called before any thread starts. */
export function tuneEngine(): void {
  // With its default inlining, V8 spends more time compiling, once in each thread, than the code then saves.
  setFlagsFromString("--max-inlined-bytecode-size=120");
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=240");
  // A thread's heap is so small that it would otherwise be collected whole ten times a second.
  setFlagsFromString("--initial-old-space-size=40");
}
