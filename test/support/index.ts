export { runCli, spawnCli } from "./cli.ts";
export { Person } from "./person.ts";
export { CLI, removeFolder, SERVER, scratchEnvironment, scratchFolder } from "./programs.ts";
export { TestServer } from "./server.ts";
