/** Just enough of Foundry for the taverns' forms and files, in English. */
import { vi } from "vitest";
import { enterWorld, Sheet } from "../../foundry/wallets/sheets.js";
import { englishText } from "../../support/language.js";
import "../../support/games.js";

export const EEL = {
  name: "The Eel",
  money: "coin",
  games: ["liars-dice"],
  stakes: { min: 10, max: 100 },
  house: { purse: 5000 },
  regulars: [{ name: "Meg", purse: 250 }],
};

/** The world has the NPC `Actor.jory`, with 9 gp, and `Actor.aria`, who is a player's character. */
export function enter(system = "dnd5e", settings: Record<string, unknown> = {}) {
  enterWorld(system);
  const actor = (name: string, uuid: string) =>
    Object.assign(new Sheet({ "system.currency": { pp: 0, gp: 9, ep: 0, sp: 0, cp: 0 } }, uuid), {
      name,
      getFlag: () => undefined,
    });
  actor("Jory", "Actor.jory");
  const users = [{ id: "alice", isGM: false, character: actor("Aria", "Actor.aria") }];
  const { game, foundry } = globalThis as any;
  const { get } = game.settings;
  const stored: Record<string, unknown> = { games: {}, startingChips: 1000, ...settings };
  let ids = 0;
  foundry.utils.randomID = () => `id${ids++}`;
  game.settings.get = (module: string, key: string) => stored[key] ?? get(module, key);
  Object.assign(game, {
    world: { id: "world" },
    user: { id: "gm", isGM: true },
    users: Object.assign(users, { get: (id: string) => users.find((user) => user.id === id) }),
  });
  Object.assign(game.i18n, {
    localize: (key: string) => englishText(key) ?? key,
    has: (key: string) => englishText(key) !== undefined,
    getListFormatter: () => new Intl.ListFormat("en"),
  });
  vi.stubGlobal("localStorage", { getItem: () => null });
}
