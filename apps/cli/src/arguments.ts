/** Lets a search be typed as it comes to mind: without the word `search`, and with words that look like options. */
import type { Command } from "commander";
import editDistance from "damerau-levenshtein";

const HELP = ["-h", "--help"];
const ABOUT_THE_PROGRAM = [...HELP, "help", "-V", "--version"];

/** The arguments as Commander should see them. */
export function routeArguments(program: Command, args: string[]): string[] {
  const [first = "help"] = args;
  const names = program.commands.map((command) => command.name());
  const search = program.commands[names.indexOf("search")];
  const isNamed = first === "search";
  if (!search || (!isNamed && [...names, ...ABOUT_THE_PROGRAM].includes(first))) return args;

  const { options, words } = separate(search, args.slice(isNamed ? 1 : 0));
  // A slip in a cron job must fail, not search.
  const meant = isNamed ? undefined : nearest(words[0] ?? "", names);
  if (meant) {
    throw new Error(`Did you mean "downlink ${meant}"? To search for "${words[0]}", start with "downlink search".`);
  }
  return ["search", ...options, "--", ...words];
}

/** Only an option's exact name is an option: `-mock` leaves a word out, and does not name the machine `ock`. */
function separate(search: Command, args: string[]): { options: string[]; words: string[] } {
  const longNames = search.options.flatMap(({ long }) => long ?? []);
  const options: string[] = [];
  const words: string[] = [];
  const rest = [...args];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    const name = /^(--[^=]+(?==)|-n(?=\d+$))/.exec(arg)?.[0] ?? arg;
    const option = search.options.find(({ short, long }) => short === name || long === name);
    if (arg === "--") words.push(...rest.splice(0));
    else if (option?.required && arg === name) options.push(arg, rest.shift() ?? refuse(`${arg} needs a value.`, arg));
    else if (option || HELP.includes(arg)) options.push(arg);
    else {
      const meant = name.startsWith("--") && nearest(name, longNames);
      words.push(meant ? refuse(`There is no option ${name}. Did you mean ${meant}?`, arg) : arg);
    }
  }
  return { options, words };
}

function refuse(cause: string, arg: string): never {
  throw new Error(`${cause} To search for it, put it last, after two dashes: -- ${arg}`);
}

function nearest(typed: string, names: string[]): string | undefined {
  const isNear = (name: string) =>
    Math.abs(name.length - typed.length) <= 1 && editDistance(typed.toLowerCase(), name).steps <= 1;
  return names.find((name) => name === typed) ?? names.find(isNear);
}
