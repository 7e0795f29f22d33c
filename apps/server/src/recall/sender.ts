import type { Machine, RecallSender } from "@downlink/protocol";
import type { Viewer } from "../access/tokens.ts";
import { checkIn, ownMachine } from "../archive/machines.ts";
import type { Db } from "../database/database.ts";

/** Notes that the machine was heard from. One that gives no host name keeps the one it had. */
export async function greet(db: Db, viewer: Viewer, { machineId: id, hostname }: RecallSender): Promise<Machine> {
  const known = await ownMachine(db, viewer, id).select("hostname").executeTakeFirst();
  const machine = { id, hostname: hostname || known?.hostname || id };
  await checkIn(db, viewer, machine);
  return machine;
}
