/** Finds the newcomers to a competition whose names are someone else's too. */
import type { Competitor } from "../../competition/competitor.js";
import { isOnlyAName, plainName } from "../../competition/namesakes.js";

/** The rest of a crowd of namesakes, such as a scene's guards, can be picked from the list. */
const MAX_OFFERS = 3;

export interface Nameable extends Pick<Competitor, "user" | "actor"> {
  /** The name that they are shown under, and then their sheet's if they have one. */
  names: string[];
}

export interface Clash<T> {
  /**
   * `taken`: a typed name is that of an actor or player who takes part, which is not allowed.
   * `offer`: it is that of the `offers`, who do not take part. `twin`: someone earlier is shown under the same name.
   */
  kind: "taken" | "offer" | "twin";
  newcomer: T;
  offers: T[];
}

const shownName = ({ names: [name = ""] }: Nameable): string => plainName(name);

/** Actors and players, under each of their names. */
function byName<T extends Nameable>(people: T[]): Map<string, T[]> {
  const found = new Map<string, T[]>();
  for (const one of people.filter((person) => !isOnlyAName(person)))
    for (const name of new Set(one.names.map(plainName))) found.set(name, [...(found.get(name) ?? []), one]);
  return found;
}

/** `members` take part already, and the `available` could be entered instead of a newcomer. */
export function clashesAmong<T extends Nameable>(newcomers: T[], members: Nameable[], available: T[]): Clash<T>[] {
  const [entered, offered] = [byName([...members, ...newcomers]), byName(available)];
  const earlier = new Set(members.map(shownName));
  return newcomers.flatMap((newcomer): Clash<T> | [] => {
    const name = shownName(newcomer);
    if (isOnlyAName(newcomer) && entered.has(name)) return { kind: "taken", newcomer, offers: [] };
    const offers = isOnlyAName(newcomer) ? offered.get(name)?.slice(0, MAX_OFFERS) : undefined;
    const isTwin = earlier.has(name);
    earlier.add(name);
    if (offers) return { kind: "offer", newcomer, offers };
    return isTwin ? { kind: "twin", newcomer, offers: [] } : [];
  });
}
