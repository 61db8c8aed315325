export type RaceModel = [lead: number, spread: number, spreadPower: number, tempo: number, tempoPower: number];

/** Fitted to the solved two-seat game by tools/arena/games/fates-spiral/fit-race.ts. */
const RACE: RaceModel = [0.475, 17.9, 0.5, 8.53, 0.893];
/** When everyone has as many turns, throwing next is worth nothing. */
export const EVEN_RACE: RaceModel = [0.475, 17.9, 0.5, 0, 0];

/**
 * The chance of winning for a player who has just passed the dice on, from the steps that everyone needs. A rival's
 * odds grow with their lead, which counts for less in a long race, and with throwing next, which counts most near the
 * end. The odds of several rivals add up.
 */
export function chanceOfWinning(need: number, rivalNeeds: readonly number[], model: RaceModel = RACE): number {
  const [lead, spread, spreadPower, tempo, tempoPower] = model;
  let odds = 0;
  for (const rival of rivalNeeds) {
    odds += Math.exp((lead * (need - rival)) / (need + rival + spread) ** spreadPower + tempo / rival ** tempoPower);
  }
  return 1 / (1 + odds);
}
