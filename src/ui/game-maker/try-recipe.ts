/** Plays a recipe that need not be saved. The table is dealt at once, so no player is asked to join it. */
import type { Recipe } from "../../engine/contracts/recipe.js";
import { newId, session } from "../../foundry/session.js";
import { phaseOf } from "../../table/model/table.js";
import { showTable } from "../framework/navigation.js";
import { inMatch, request } from "../framework/requests.js";
import { rememberTableWindow } from "../shared/open-tables.js";
import { regulars } from "../shared/regulars.js";

const STAKE = 10;
const NPC_COUNT = 2;

let lastTable = "";

/** Returns its stakes, so that one try after another does not fill the tavern. It stays if a player has sat down. */
async function clearLastTable(): Promise<void> {
  const table = session().client.find(lastTable);
  if (!table || table.seats.some(({ user }) => user !== null && user !== game.user.id)) return;
  if (phaseOf(table) === "playing") await request({ type: "end", ...inMatch(table), ending: "refund" });
  await request({ type: "remove", table: table.id });
}

export async function tryRecipe(recipe: Recipe): Promise<void> {
  await clearLastTable();
  const table = (lastTable = newId());
  const { id } = game.user;
  const seats = [{ kind: "player" as const, id, user: id }, ...[...regulars().values()].slice(0, NPC_COUNT)];
  const terms = { game: recipe.id, recipe, stake: STAKE, options: {}, money: "chips" as const };
  // Marked as open before it exists, so that the GM gets no notice of the deal.
  rememberTableWindow(table, true);
  if (await request({ type: "open", table, ...terms, seats, deal: true }, "chips")) await showTable(table);
  else rememberTableWindow(table, false);
}
