/** A tavern with a long past, all of it in one night, so that every game counts towards its loss limit. */
import * as v from "valibot";
import { allGames } from "../../../src/engine/registry.js";
import { tavernKey } from "../../../src/table/storage/keys.js";
import type { TavernSlot } from "../../../src/table/taverns/tavern-slots.js";
import { tavernSchema } from "../../../src/table/taverns/tavern.js";
import { range } from "../../../src/util/lists.js";
import { timeOpenings } from "../support/openings.js";
import { postButton } from "../support/orders.js";
import type { Benchmark } from "../support/report.js";
import { ledgerOf, newId, sixSeatGame } from "../support/seed.js";

const GAMES = 1000;
const REGULARS = 12;

export const tavern: Benchmark = async (stage, quick) => {
  const ref = { id: newId(), name: "The Long Night" };
  const slot: TavernSlot = {
    format: 1,
    revision: 1,
    tavern: v.parse(tavernSchema, {
      ...ref,
      open: true,
      money: "chips",
      coinage: null,
      games: allGames().map(({ id }) => id),
      stakes: { min: 10, max: 100 },
      lossLimit: 10_000,
      house: { purse: 10_000, stamp: 0 },
      regulars: range(REGULARS).map((index) => ({ id: newId(), name: `Regular ${index}`, purse: 500, stamp: 0 })),
      barred: [],
      openedAt: 0,
    }),
  };
  const entries = range(GAMES).map(() => ({ ...sixSeatGame(), tavern: ref, gameTime: 0 }));
  await stage.open({ patrons: 6, settings: { [tavernKey(0)]: slot, ...ledgerOf(entries) } });
  const gm = await stage.join("Gamemaster");
  const button = await postButton(gm, "tavern", ref.id);
  return timeOpenings("a tavern with 1,000 games behind it", button, ".tg-place", quick);
};
