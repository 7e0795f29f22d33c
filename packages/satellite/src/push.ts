import type { Station } from "@downlink/protocol";
import { compileCustomRules } from "@downlink/secrets";
import { breathe } from "./breathe.ts";
import { type DeliveryOptions, deliver } from "./delivery/deliver.ts";
import type { Parcel } from "./delivery/parcel.ts";
import { clearedParcel, clearedStamp } from "./exclusion/cleared-parcel.ts";
import { type Clearance, Gate } from "./exclusion/gate.ts";
import { Notes } from "./exclusion/notes.ts";
import { permissionFrom } from "./exclusion/permission.ts";
import { readPushRules } from "./exclusion/push-rules.ts";
import { fileParcel } from "./files/file-parcel.ts";
import { isGone } from "./files/missing.ts";
import { Repositories } from "./files/repositories.ts";
import { placeOf, type Root } from "./files/roots.ts";
import { type FoundFile, type Scan, scan } from "./files/scan.ts";
import { type PushReport, summarize } from "./report.ts";
import { survey } from "./survey.ts";

export interface PushOptions extends DeliveryOptions {
  roots: Root[];
  /** Holds the person's rules for what may leave this machine. */
  configFolder: string;
  /** Reports what would go, and changes nothing on the server. */
  dryRun?: boolean;
}

/** Archives whatever is new under the roots. A file that fails is in the report; a server that fails is thrown. */
export async function push({ dryRun, ...options }: PushOptions): Promise<PushReport> {
  const station = dryRun ? rehearsal(options.station) : options.station;
  return pushScan(await scan(options.roots.map(placeOf)), new Repositories(), { ...options, station });
}

/** `whole` gives all files under the roots, where `found` holds only some. */
export async function pushScan(
  found: Scan,
  repositories: Repositories,
  options: PushOptions,
  whole = async () => found,
): Promise<PushReport> {
  const rules = readPushRules(options.configFolder);
  const { stale, deleted, allowlist, secretRules = [] } = await survey(found.files, ({ stamp }) => stamp, options);
  const custom = await compileCustomRules(stale.length > 0 ? secretRules : []);
  const permits = stale.length > 0 && permissionFrom(rules, allowlist);
  const parcels: Parcel[] = [];
  const leftOut = { deleted, excluded: new Set<string>() };
  if (permits) {
    const gate = new Gate(permits, repositories, new Notes(options.configFolder));
    const clearances = await gate.clear(stale, (await whole()).files);
    found.failures.push(...gate.failures);
    for (const { file, withheld } of clearances) if (withheld) leftOut.excluded.add(file.path);
    for (const clearance of (await unsent(clearances, options)).sort((a, b) => inSendingOrder(a.file, b.file))) {
      parcels.push(clearedParcel(clearance, repositories, custom));
      await breathe();
    }
  } else {
    for (const file of stale.sort(inSendingOrder)) {
      parcels.push(fileParcel(file, repositories, custom));
      await breathe();
    }
  }
  return summarize(found, await deliver(parcels, isGone, { ...options, custom }), leftOut);
}

/** A file that was cut short stays stale for ever, so the server is asked about its start alone. */
async function unsent(clearances: Clearance[], options: DeliveryOptions): Promise<Clearance[]> {
  const cut = clearances.filter(({ withheld, limit }) => withheld && limit > 0);
  const uncut = clearances.filter(({ withheld }) => !withheld);
  return cut.length > 0 ? [...uncut, ...(await survey(cut, clearedStamp, options)).stale] : uncut;
}

/** Newest first. A side file names no folder, so it follows the transcripts that decide who may read it. */
function inSendingOrder(a: FoundFile, b: FoundFile): number {
  return Number(a.role === "side") - Number(b.role === "side") || b.modifiedAt - a.modifiedAt;
}

function rehearsal(station: Station): Station {
  return {
    survey: (request) => station.survey({ ...request, dryRun: true }),
    cursors: (request) => station.cursors({ ...request, files: request.files.map(({ stamp, ...file }) => file) }),
    append: async ({ appends }) => ({ results: appends.map(() => "stored") }),
  };
}
