import type { Agent } from "./agent.ts";
import { claudeCode } from "./claude-code/agent.ts";

export const AGENTS: Agent[] = [claudeCode];

export function findAgent(name: string): Agent | undefined {
  return AGENTS.find((agent) => agent.name === name);
}
