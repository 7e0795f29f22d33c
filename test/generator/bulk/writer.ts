import type { Random } from "../random.ts";
import { contentWord, functionWord, zipf } from "./vocabulary.ts";

const capitalize = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

/** Filler on one topic: like a real session, it keeps coming back to its own words and names. */
export class Writer {
  readonly #topic: string[];
  readonly #names: string[];

  constructor(readonly random: Random) {
    this.#topic = Array.from({ length: 120 }, () => contentWord(random));
    this.#names = Array.from({ length: 150 }, () => this.newName());
  }

  word(): string {
    return this.random.chance(0.6) ? zipf(this.random, this.#topic) : contentWord(this.random);
  }

  /** An identifier that is probably new, in camelCase or snake_case. */
  newName(): string {
    const rest = Array.from({ length: this.random.int(1, 2) }, () => this.word());
    return this.word() + (this.random.chance(0.7) ? rest.map(capitalize).join("") : `_${rest.join("_")}`);
  }

  name(): string {
    return this.random.chance(0.04) ? this.newName() : zipf(this.random, this.#names);
  }

  path(): string {
    return `src/${this.word()}/${this.word()}-${this.word()}.ts`;
  }

  words(count: number): string {
    return Array.from({ length: count }, () =>
      this.random.chance(0.5) ? functionWord(this.random) : this.word(),
    ).join(" ");
  }

  prose(length: number): string {
    return fill(length, " ", () => {
      const mention = this.random.chance(0.3) ? ` in \`${this.name()}\`` : "";
      return `${capitalize(this.words(this.random.int(5, 20)))}${mention}.`;
    });
  }

  code(length: number): string {
    return fill(length, "\n", () => this.random.pick(CODE)(this));
  }

  /** One program's output, so its lines share a shape. */
  log(length: number): string {
    const line = this.random.pick(LOG_LINES);
    return fill(length, "\n", () => line(this));
  }
}

function fill(length: number, separator: string, piece: () => string): string {
  const pieces = [];
  for (let filled = 0; filled < length; ) {
    const next = piece();
    pieces.push(next);
    filled += next.length + separator.length;
  }
  return pieces.join(separator);
}

type Template = (writer: Writer) => string;

const CODE: Template[] = [
  (w) => `export async function ${w.name()}(${w.word()}: string, options: Options = {}): Promise<void> {`,
  (w) => `    const ${w.word()} = await this.${w.name()}(${w.word()}, options);`,
  (w) => `    if (${w.name()} === undefined) {\n      throw new Error("${w.words(4)}");\n    }`,
  (w) => `    for (const item of ${w.name()}) {\n      results.push(item.${w.word()});\n    }`,
  (w) => `    return { ...state, ${w.word()}: ${w.name()} };\n  }\n`,
  (w) => `    // ${w.words(8)}`,
  (w) => `import { ${w.name()} } from "./${w.word()}.ts";`,
];

const LOG_LINES: Template[] = [
  (w) => ` ✓ ${w.word()} > should ${w.words(5)} (${w.random.int(1, 400)} ms)`,
  (w) => `    at async ${w.name()} (${w.path()}:${w.random.int(1, 600)}:${w.random.int(1, 60)})`,
  (w) => `${w.random.hex(7)} ${capitalize(w.words(7))}`,
  (w) => `level=info component=${w.word()} request_id=${w.random.hex(12)} status=200 msg="${w.words(4)}"`,
  (w) => `${w.path()}:${w.random.int(1, 600)}: error TS2339: Property '${w.name()}' does not exist on this type.`,
];
