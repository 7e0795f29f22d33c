import { Transcript } from "../generator/index.ts";
import { Random, type Seed } from "../generator/random.ts";
import { fakeSecret } from "./fake-secret.ts";
import { KINDS, type Kind } from "./kinds.ts";
import { PLACES, type Place } from "./places.ts";
import { SETTINGS, type Setting } from "./settings.ts";

export interface Planted {
  kind: string;
  setting: string;
  place: string;
  sessionId: string;
  text: string;
  traces: string[];
}

/** `full` plants every kind in every setting and place. `quick` plants every kind and setting, in some places. */
export type Tier = "quick" | "full";

const QUICK_SHARE = 1 / 8;

/** Writes sessions under `home`, each with fresh secrets of one kind in one place. */
export function plantSecrets(home: string, seed: Seed, tier: Tier): Planted[] {
  const random = new Random(seed);
  return KINDS.flatMap((kind) => {
    const places = PLACES.filter(() => tier === "full" || random.chance(QUICK_SHARE));
    return (places.length > 0 ? places : PLACES.slice(0, 1)).flatMap((place) =>
      plantSession(home, kind, place, random),
    );
  });
}

function plantSession(home: string, kind: Kind, place: Place, random: Random): Planted[] {
  const session = new Transcript({ seed: random.uuid() }).prompt("Set up the service");
  const settings = place.single ? [random.pick(SETTINGS[kind.form])] : SETTINGS[kind.form];
  const plants = settings.map((setting) => makePlant(kind, setting, random));
  place.write(session, plants, home);
  return plants.map((plant) => ({ ...plant, kind: kind.variable, place: place.name, sessionId: session.id }));
}

function makePlant(kind: Kind, setting: Setting, random: Random) {
  const { value, traces } = fakeSecret(kind, random);
  const text = setting.write(value, kind.variable);
  // A cut falls after a trace, so that what comes before it is a leak unless it is masked.
  const written = traces.filter((trace) => text.includes(trace));
  if (written.length === 0) return makePlant(kind, setting, random);
  const trace = random.pick(written);
  return { setting: setting.name, text, traces, within: text.indexOf(trace) + trace.length };
}
