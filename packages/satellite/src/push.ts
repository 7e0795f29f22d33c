import type { SecretRule, Station } from "@downlink/protocol";
import { MAX_SURVEY_STAMPS } from "@downlink/protocol/limits";
import { compileCustomRules } from "@downlink/secrets";
import { breathe } from "./breathe.ts";
import { type DeliveryOptions, deliver } from "./delivery/deliver.ts";
import type { Parcel } from "./delivery/parcel.ts";
import { fileParcel } from "./files/file-parcel.ts";
import { isGone } from "./files/missing.ts";
import { Repositories } from "./files/repositories.ts";
import { placeOf, type Root } from "./files/roots.ts";
import { type FoundFile, type Scan, scan } from "./files/scan.ts";
import { chunks } from "./lists.ts";
import { type PushReport, summarize } from "./report.ts";

export interface PushOptions extends DeliveryOptions {
  roots: Root[];
  /** Reports what would go, and changes nothing on the server. */
  dryRun?: boolean;
}

/** Archives whatever is new under the roots. A file that fails is in the report; a server that fails is thrown. */
export async function push({ roots, dryRun, ...options }: PushOptions): Promise<PushReport> {
  const station = dryRun ? rehearsal(options.station) : options.station;
  return pushScan(await scan(roots.map(placeOf)), new Repositories(), { ...options, station });
}

export async function pushScan(found: Scan, repositories: Repositories, options: DeliveryOptions): Promise<PushReport> {
  const { stale, deleted, secretRules } = await survey(found.files, options);
  const custom = await compileCustomRules(stale.length > 0 ? secretRules : []);
  const parcels: Parcel[] = [];
  for (const file of stale.sort((a, b) => b.modifiedAt - a.modifiedAt)) {
    parcels.push(fileParcel(file, repositories, custom));
    await breathe();
  }
  return summarize(found, await deliver(parcels, isGone, { ...options, custom }), deleted);
}

async function survey(files: FoundFile[], { station, machine }: DeliveryOptions) {
  const stale: FoundFile[][] = [];
  let deleted = 0;
  let secretRules: SecretRule[] = [];
  // With no files the server is still asked, so that a wrong address or token shows at once.
  for (const group of files.length > 0 ? chunks(files, MAX_SURVEY_STAMPS) : [files]) {
    const reply = await station.survey({ machine, stamps: group.map(({ stamp }) => stamp) });
    stale.push(reply.stale.flatMap((index) => group[index] ?? []));
    deleted += reply.deleted ?? 0;
    secretRules = reply.secretRules ?? [];
  }
  return { stale: stale.flat(), deleted, secretRules };
}

function rehearsal(station: Station): Station {
  return {
    survey: (request) => station.survey({ ...request, dryRun: true }),
    cursors: (request) => station.cursors({ ...request, files: request.files.map(({ stamp, ...file }) => file) }),
    append: async ({ appends }) => ({ results: appends.map(() => "stored") }),
  };
}
