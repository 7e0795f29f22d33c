import type { Place } from "@downlink/protocol";
import { anyCovers, type Placed, placesNamed, settlePlaces } from "@downlink/protocol/places";

/** A source keeps every place that it ever named: text that a rewrite removed stays readable too. */
export function placesAfter(append: Placed, held: Place[] = []): Place[] {
  return settlePlaces([...held, ...placesNamed(append)]);
}

/** Whether each folder of the append has a listed remote. One that names no folder goes by those before it. */
export function isAllowed(allowlist: string[], append: Placed, held: Place[] = []): boolean {
  if (allowlist.length === 0) return true;
  const named = placesAfter(append);
  const places = named.length > 0 ? named : held;
  const known = placesAfter(append, held);
  const completed = (place: Place) => (place.remote ? place : known.find(({ folder }) => folder === place.folder));
  return places.length > 0 && places.every((place) => anyCovers(allowlist, completed(place) ?? place));
}
