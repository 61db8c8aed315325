import { start, type RaceRecipe, type Setup } from "../../../src/core.js";
import { accepted } from "../../support/results.js";

export const ROLL = { type: "roll" };
export const BANK = { type: "bank" };

export const raceOf = (count: number, sides: number, rest: object) =>
  ({ format: 1, id: "mine", name: "Mine", family: "race", dice: { count, sides }, ...rest }) as RaceRecipe;

export const twoDicePig = (first: number) =>
  raceOf(2, 6, { goal: { first }, bust: { face: 1 }, wipe: { face: 1, count: [2, 2] } });

export const startedRace = (recipe: RaceRecipe, setup: Partial<Setup> = {}) =>
  accepted(start({ recipe, seats: 2, stake: 10, ...setup }));
