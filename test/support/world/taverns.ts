import { expect } from "vitest";
import { findTavern } from "../../../src/table/taverns/tavern-slots.js";
import { TavernWallet } from "../../../src/table/taverns/tavern-wallet.js";
import { holderAt } from "../../../src/table/taverns/tavern.js";
import { ask, bid, CALL, connectedWorld, openCommand, send, type Terms } from "./play.js";
import type { Tab } from "./tab.js";
import { World } from "./world.js";

export const TAVERN = "eel";

export const EEL = {
  name: "The Eel",
  open: true,
  money: "coin",
  games: ["liars-dice", "fates-spiral", "dragons-gambit"],
  options: { "liars-dice": { dice: 1 } },
  stakes: { min: 10, max: 100 },
  house: { purse: 500 },
  regulars: [
    { name: "Meg", purse: 250 },
    { name: "Tom", purse: 300 },
  ],
};

export function saveTavern(tab: Tab, changes: object = {}, tavern = TAVERN): Promise<string> {
  return send(tab, { type: "saveTavern", tavern, isNew: true, setup: { ...EEL, ...changes } });
}

/** A world with `EEL` open. */
export async function worldWithTavern(changes: object = {}, world = new World()) {
  const tabs = await connectedWorld(world);
  expect(await saveTavern(tabs.gm, changes)).toBe("ok");
  return tabs;
}

export const tavernIn = (world: World, id = TAVERN) => findTavern(world.store, id)!;

/** What the cash box holds, and then each regular's purse. */
export function tavernPurses(world: World, id = TAVERN): number[] {
  const tavern = tavernIn(world, id);
  const wallet = new TavernWallet(world.store, world.calendar, tavern.money);
  return [tavern.house, ...tavern.regulars].map((owner) => wallet.balance(holderAt(tavern, owner)));
}

/** Opens a table in the tavern for this tab's user and Meg, unless the terms say otherwise. */
export async function sitDown(tab: Tab, terms: Terms = {}) {
  const command = openCommand(tab.world, { tavern: TAVERN, seats: [tab.user, "@Meg"], ...terms });
  return { id: command.table, answer: await send(tab, command) };
}

/** Plays a dealt game of Liar's Dice, for one die each and with the GM moving for the NPC, so that this seat wins. */
export async function winAs(gm: Tab, id: string, winner: number): Promise<void> {
  const play = (seat: number, chosen: object) =>
    ask(gm, "move", id, { seat, counter: gm.world.table(id).seats[seat]!.counter, move: chosen });
  expect([await play(0, winner === 0 ? bid(1, 3) : bid(2, 6)), await play(1, CALL)]).toEqual(["ok", "ok"]);
}

/** One whole game against Meg, which the player wins unless `winner` is 1. */
export async function playMeg(gm: Tab, player: Tab, terms: Terms = {}, winner = 0): Promise<string> {
  gm.world.dice.script([3], [4]);
  const { id, answer } = await sitDown(player, terms);
  expect(answer).toBe("ok");
  await winAs(gm, id, winner);
  return id;
}
