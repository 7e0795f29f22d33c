import { Command } from "commander";

export function adminCommand(): Command {
  const admin = new Command("admin").description("Manage people, tokens and the team's rules");
  const commands: Command[] = [
    // One line for each.
  ];
  for (const command of commands) admin.addCommand(command);
  return admin;
}
