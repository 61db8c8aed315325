/** The taverns that are open, and who may go in. */
import { store } from "../../foundry/ports/store.js";
import { session } from "../../foundry/session.js";
import { stakesText } from "../../foundry/text/tavern-text.js";
import { holderOf } from "../../money/holder.js";
import { phaseOf } from "../../table/model/table.js";
import { readTaverns } from "../../table/taverns/tavern-slots.js";
import type { Tavern } from "../../table/taverns/tavern.js";

/** A line of the `tg-open-taverns` partial. */
export interface OpenTavernRow {
  id: string;
  name: string;
  stakes: string;
}

export function openTaverns(): Tavern[] {
  return readTaverns(store).filter(({ open }) => open);
}

export function isBarred({ barred }: Tavern, { id, character }: User.Stored): boolean {
  return barred.includes(holderOf({ user: id, actor: character?.uuid ?? null }));
}

export function describeOpenTaverns(): OpenTavernRow[] {
  return openTaverns().map((tavern) => ({ id: tavern.id, name: tavern.name, stakes: stakesText(tavern) }));
}

/** The one place where a player can play now, if there is no other tavern or table to choose from. */
export function onlyPlaceToPlay(): string | undefined {
  const [only, ...others] = game.user.isGM ? [] : openTaverns();
  const elsewhere = session().client.tables.some((table) => table.tavern?.id !== only?.id && phaseOf(table) !== "over");
  return others.length > 0 || elsewhere ? undefined : only?.id;
}
