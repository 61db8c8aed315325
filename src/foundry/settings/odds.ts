/** Who is shown odds and offered hints: everyone, by the module's setting, or the players whom a GM has chosen. */
import { MODULE_ID } from "../module.js";
import { isChosen, toggleChosen } from "./chosen-users.js";

export function everyoneHasOdds(): boolean {
  return game.settings.get(MODULE_ID, "odds");
}

export function hasOdds(user: string): boolean {
  return everyoneHasOdds() || isChosen("oddsFor", user);
}

export function toggleOdds(user: string): Promise<void> {
  return toggleChosen("oddsFor", user);
}
