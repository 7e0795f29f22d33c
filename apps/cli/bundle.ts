import { basename } from "node:path";
import { build, transform } from "esbuild";

const SETTINGS = { platform: "node", target: "node20.19", minifyWhitespace: true, minifySyntax: true } as const;

/** Runs a chunk the first time that it is asked for. */
const LOADER = `
const loaded = {};
function load(id) {
  if (!Object.hasOwn(chunks, id)) return require(id);
  if (!loaded[id]) {
    loaded[id] = { exports: {} };
    require("node:vm").compileFunction(chunks[id], ["module", "require"], { filename: id })(loaded[id], load);
  }
  return loaded[id].exports;
}
load("./main.js");
`;

/**
 * One CommonJS script in which whatever is reached only through `import()` stays a string until it is needed. In a
 * plain bundle V8 would pre-parse undici and the like at every start.
 */
export async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    ...SETTINGS,
    entryPoints: { main: entry },
    bundle: true,
    splitting: true,
    format: "esm",
    outdir: "chunks",
    write: false,
  });
  const chunks: Record<string, string> = {};
  for (const { path, text } of outputFiles) {
    const { code } = await transform(text, { ...SETTINGS, format: "cjs", supported: { "dynamic-import": false } });
    chunks[`./${basename(path)}`] = `"use strict";${code}`;
  }
  return `const chunks = ${JSON.stringify(chunks, null, 1)};${LOADER}`;
}
