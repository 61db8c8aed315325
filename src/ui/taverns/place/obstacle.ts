/** Why a user can open no table in a tavern, so that they learn it before they try. */
import type { GameRef } from "../../../engine/contracts/recipe.js";
import type { Message } from "../../../engine/message.js";
import { sheetCoinage } from "../../../foundry/coins/sheet-currency.js";
import { people } from "../../../foundry/ports/people.js";
import { store } from "../../../foundry/ports/store.js";
import { session } from "../../../foundry/session.js";
import { purseProblem, userBalance } from "../../../foundry/wallets/balances.js";
import { coinageConflict } from "../../../table/ledger/coinages.js";
import { isRefereed } from "../../../table/model/refereed.js";
import { phaseOf } from "../../../table/model/table.js";
import type { Tavern } from "../../../table/taverns/tavern.js";
import { isBarred } from "../open-taverns.js";
import { gamesAmong } from "../../shared/offered-games.js";

/** The games that this user can deal there. A refereed game is dealt by the GM who will judge it. */
export function gamesAt({ games }: Tavern): GameRef[] {
  return gamesAmong(games).filter((ref) => game.user.isGM || !isRefereed(ref));
}

function playerObstacle(tavern: Tavern): Message | undefined {
  const { user } = game;
  const { client } = session();
  if (isBarred(tavern, user)) {
    const seat = people.actor(user.character?.uuid ?? "")?.name ?? user.name;
    return { key: "TAVERN.Tavern.Refused.Barred", args: { seat, tavern: tavern.name } };
  }
  if (client.interruption) return { key: `TAVERN.Tavern.Place.${client.interruption}` };
  if (client.tables.some((table) => table.owner === user.id && phaseOf(table) !== "over"))
    return { key: "TAVERN.Refused.OneTable" };
  const problem = purseProblem(user, tavern.money);
  if (problem) return { key: "TAVERN.Tavern.Place.BadSheet", args: { problem } };
  return userBalance(user, tavern.money) === undefined ? { key: "TAVERN.Tavern.Place.NoSheet" } : undefined;
}

export function obstacleAt(tavern: Tavern): Message | undefined {
  if (!tavern.open) return { key: "TAVERN.Tavern.Refused.Closed", args: { tavern: tavern.name } };
  if (coinageConflict(store, tavern, sheetCoinage())) return { key: "TAVERN.Tavern.Place.CoinChanged" };
  if (gamesAmong(tavern.games).length === 0) return { key: "TAVERN.Tavern.Place.NoGames" };
  if (gamesAt(tavern).length === 0) return { key: "TAVERN.Tavern.Refused.Refereed" };
  return game.user.isGM ? undefined : playerObstacle(tavern);
}
