import { rmSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { configFolder } from "@downlink/protocol/local-server";
import { replaceFile } from "@downlink/satellite/replace-file";
import { demand, EVERY_MINUTES, PURPOSE, type Scheduler, succeeds } from "./scheduler.ts";

const SERVICE = "downlink-push.service";
const TIMER = "downlink-push.timer";

const TIMER_UNIT = `[Unit]
Description=${PURPOSE}

[Timer]
OnCalendar=*:0/${EVERY_MINUTES}
RandomizedDelaySec=60

[Install]
WantedBy=timers.target
`;

export const systemd: Scheduler = {
  label: "systemd",
  isAvailable: () => succeeds("systemctl", "--user", "show-environment"),
  folder: () => resolve(dirname(configFolder()), "systemd", "user"),
  add(command, folder) {
    replaceFile(join(folder, SERVICE), serviceUnit(command), 0o644);
    replaceFile(join(folder, TIMER), TIMER_UNIT, 0o644);
    demand("systemctl", ["--user", "daemon-reload"]);
    demand("systemctl", ["--user", "enable", "--now", TIMER]);
  },
  remove(folder) {
    // Where the manager is out of reach, as over some SSH logins, removing the files is enough for its next start.
    succeeds("systemctl", "--user", "disable", "--now", TIMER);
    for (const file of [join("timers.target.wants", TIMER), TIMER, SERVICE])
      rmSync(join(folder, file), { force: true });
    succeeds("systemctl", "--user", "daemon-reload");
  },
  isActive: () => succeeds("systemctl", "--user", "is-active", TIMER),
};

/** Through sh, since systemd refuses a program whose own path holds a quote or a backslash. */
function serviceUnit(command: string[]): string {
  const quote = (word: string) => `"${word.replace(/["\\]/g, "\\$&").replace(/[%$]/g, "$&$&")}"`;
  return `[Unit]
Description=${PURPOSE}

[Service]
Type=oneshot
Nice=10
ExecStart=/bin/sh -c ${['exec "$@"', "sh", ...command].map(quote).join(" ")}
`;
}
