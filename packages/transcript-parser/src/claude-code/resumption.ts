import type { Resumption } from "../agent.ts";

/** Claude Code cuts a longer name, and ends it in a hash that depends on how it was installed. */
const MAX_PROJECT_NAME = 200;

export const resumption: Resumption = {
  pathOf({ role, name }, folder, { env }) {
    const project = env.CLAUDE_CODE_PROJECT_DIR_NAME || folder.replace(/[^a-zA-Z0-9]/g, "-");
    if (project.length > MAX_PROJECT_NAME) {
      throw new Error(`Claude Code's place for a path of over ${MAX_PROJECT_NAME} characters is not known: ${folder}`);
    }
    // Subagents of the old, flat layout go where current versions look for them.
    const isOfSubagent = role === "subagent" || role === "metadata";
    return `projects/${project}/${isOfSubagent ? name.replace("/", "/subagents/") : name}`;
  },
  command: (sessionId) => `claude --resume ${sessionId}`,
};
