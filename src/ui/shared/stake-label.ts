import type { GameRef } from "../../engine/contracts/recipe.js";
import type { LanguageKey } from "../../engine/language-key.js";
import { isHouseGame } from "../../table/model/terms.js";

/** Against the house the stake is only the least that one bets, and its field says so. */
export function stakeLabel(ref: GameRef): LanguageKey {
  return isHouseGame(ref) ? "TAVERN.Lobby.SmallestBet" : "TAVERN.Lobby.stake";
}
