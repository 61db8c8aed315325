/** Competitors who have the same name. */
import { refuse, type Refusal } from "../engine/message.js";
import { memoize } from "../util/memoize.js";
import { truncateName } from "../util/truncate-name.js";
import type { Competition } from "./competition.js";
import type { Competitor } from "./competitor.js";

export type Named = Pick<Competitor, "name" | "user" | "actor"> & { retired?: boolean };

/** An import compares every competitor with every actor of the world. */
const NAMES_CACHED = 20_000;

/** The same for names that read the same: case, spacing and invisible characters make no difference. */
export const plainName = memoize(
  (name: string) =>
    name
      .normalize("NFKC")
      .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
      .replace(/\s+/g, " ")
      .trim()
      .toLowerCase(),
  { limit: NAMES_CACHED },
);

/** A typed name or one of the regulars, with no actor or player behind it. */
export function isOnlyAName({ user, actor }: Pick<Named, "user" | "actor">): boolean {
  return user === null && actor === null;
}

/** Refuses a newcomer who is only a name, if an actor or a player of that name is `present`. */
export function borrowedName(newcomers: readonly Named[], present: readonly Named[]): Refusal | undefined {
  const owned = new Set(present.filter((one) => !isOnlyAName(one) && !one.retired).map(({ name }) => plainName(name)));
  const borrower = newcomers.find((one) => isOnlyAName(one) && owned.has(plainName(one.name)));
  return borrower && refuse("TAVERN.Competition.Refused.Namesake", { seat: borrower.name });
}

/** The lowest has the best claim to a name. */
function claimOf({ user, actor, retired }: Named): number {
  if (retired) return 3;
  if (user !== null) return 0;
  return actor === null ? 2 : 1;
}

function numbered(name: string, number: number): string {
  const suffix = ` (${number})`;
  // The suffix is put first to be counted, so that it is the name that gets cut.
  return truncateName(suffix + name).slice(suffix.length) + suffix;
}

/** Whoever has the best claim to a name keeps it, and the others get a number after it. */
export function numberNamesakes<T extends Named>(competitors: readonly T[]): T[] {
  const names = competitors.map(({ name }) => plainName(name));
  const taken = new Set(names);
  const result = [...competitors];
  if (taken.size === names.length) return result;
  const lastNumbers = new Map<string | undefined, number>();
  for (const [index, one] of [...competitors.entries()].sort(([, a], [, b]) => claimOf(a) - claimOf(b))) {
    let number = (lastNumbers.get(names[index]) ?? 0) + 1;
    if (number > 1) {
      while (taken.has(plainName(numbered(one.name, number)))) number += 1;
      const name = numbered(one.name, number);
      taken.add(plainName(name));
      result[index] = { ...one, name };
    }
    lastNumbers.set(names[index], number);
  }
  return result;
}

/** For showing. The numbers are not stored, because a token's name can change and end the likeness. */
export function withNumberedNamesakes(competition: Competition): Competition {
  if (competition.kind === "league") return { ...competition, members: numberNamesakes(competition.members) };
  return { ...competition, entrants: numberNamesakes(competition.entrants) };
}
