import { rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { replaceFile } from "@downlink/satellite/replace-file";
import { demand, EVERY_MINUTES, type Scheduler, succeeds, xmlText } from "./scheduler.ts";

const LABEL = "agent-downlink.push";
const FILE = `${LABEL}.plist`;

const domain = () => `gui/${process.getuid?.()}`;
const unload = () => succeeds("launchctl", "bootout", `${domain()}/${LABEL}`);

export const launchd: Scheduler = {
  label: "launchd",
  isAvailable: () => succeeds("launchctl", "print", domain()),
  folder: () => join(homedir(), "Library", "LaunchAgents"),
  add(command, folder) {
    replaceFile(join(folder, FILE), propertyList(command), 0o644);
    unload();
    demand("launchctl", ["bootstrap", domain(), join(folder, FILE)]);
  },
  remove(folder) {
    unload();
    rmSync(join(folder, FILE), { force: true });
  },
  isActive: () => succeeds("launchctl", "print", `${domain()}/${LABEL}`),
};

function propertyList(command: string[]): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <key>Label</key>
  <string>${LABEL}</string>
  <key>ProgramArguments</key>
  <array>
${command.map((word) => `    <string>${xmlText(word)}</string>`).join("\n")}
  </array>
  <key>StartInterval</key>
  <integer>${EVERY_MINUTES * 60}</integer>
  <key>ProcessType</key>
  <string>Background</string>
</dict>
</plist>
`;
}
