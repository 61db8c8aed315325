export const SKILLS = ["novice", "regular", "master"] as const;
/** A bluffer shows it only where dice are hidden, and is steady elsewhere. */
export const TEMPERAMENTS = ["cautious", "steady", "reckless", "bluffer"] as const;

/** How an NPC plays. Seats, competitors and actors store it as `gambler`. */
export interface NpcProfile {
  skill: Skill;
  temperament: Temperament;
  /** Only in what earlier versions stored. It is moved to `table/roleplay/crooked-npcs.ts` when it is met. */
  crooked?: boolean;
  /** The match counts in a league or a tournament, so it is worth more than its pot. Never stored. */
  playsForPoints?: boolean;
  /** The seat and its coin are a player's. Never stored. */
  standsIn?: boolean;
}

export type Skill = (typeof SKILLS)[number];
export type Temperament = (typeof TEMPERAMENTS)[number];

/** For stand-ins, and for any NPC that the GM has given no profile. */
export const DEFAULT_PROFILE: NpcProfile = { skill: "regular", temperament: "steady" };
export const MASTER_PROFILE: NpcProfile = { skill: "master", temperament: "steady" };

/** −1 for a temperament that shuns risk, 1 for one that courts it, and otherwise 0. */
export function riskAppetite({ temperament }: NpcProfile): number {
  return Number(temperament === "reckless") - Number(temperament === "cautious");
}
