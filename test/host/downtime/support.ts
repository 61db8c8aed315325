import type { CommandOf } from "../../../src/table/net/protocol.js";
import { send } from "../../support/world/play.js";
import type { Tab } from "../../support/world/tab.js";
import { TAVERN, tavernPurses, worldWithTavern } from "../../support/world/taverns.js";
import { World } from "../../support/world/world.js";
import { registerHighRoll, type highRoll } from "../../support/high-roll.js";

type Terms = Partial<CommandOf<"downtime">>;

export function downtimeCommand(terms: Terms = {}): CommandOf<"downtime"> {
  return { type: "downtime", id: "week", tavern: TAVERN, actor: "Actor.ann", days: 2, budget: 200, ...terms };
}

export const downtime = (tab: Tab, terms: Terms = {}) => send(tab, downtimeCommand(terms));

/** Ann's sheet, the cash box and then each regular's purse. */
export const purses = (world: World) => [...world.coin("ann"), ...tavernPurses(world)];

export const LOADED = {
  cheats: { cheat: { kind: "loaded", worth: (_match: any, _seat: number, [face]: number[]) => face! } },
} as const;

/** A tavern in which Ann and Meg play High Roll for 20, and `winner` wins every game. */
export async function riggedTavern(winner: "ann" | "meg", changes: object = {}, game: Partial<typeof highRoll> = {}) {
  registerHighRoll(game);
  const world = new World();
  // Shuffles then keep their order, so Ann has the first seat.
  world.random = () => 0;
  let throws = 0;
  world.dice.roll = async () => ({ faces: [throws++ % 2 === Number(winner === "meg") ? 20 : 1], record: "" });
  const usual = { games: ["high-roll"], stakes: { min: 20, max: 20 }, regulars: [{ name: "Meg", purse: 250 }] };
  return worldWithTavern({ ...usual, ...changes }, world);
}

/** As `riggedTavern`, and Ann's first cheat is seen. She loses every game. */
export async function watchfulTavern({ isBelieved = false, changes = {} } = {}) {
  const tabs = await riggedTavern("meg", changes, LOADED);
  tabs.world.checks.set("Actor.ann", "sleight", 3);
  tabs.world.checks.set("Actor.ann", "deception", isBelieved ? 20 : 1);
  return tabs;
}
