import { beforeEach, expect, it, onTestFinished } from "vitest";
import { registerGame, unregisterGame } from "../../../src/engine/registry.js";
import { TableChoice, type PlaceState } from "../../../src/ui/taverns/place/table-choice.js";
import { highRoll } from "../../support/high-roll.js";
import { EEL, enter } from "./world.js";

const GAMES = ["liars-dice", "cutpurses-hand"];

function place(changes: Partial<PlaceState> = {}): PlaceState {
  const holdings = { broke: 9, meg: 50, tom: 500, ida: 500, gone: undefined };
  return {
    tavern: { ...EEL, games: GAMES } as any,
    games: GAMES.map((game) => ({ game })),
    regulars: Object.entries(holdings).map(([id, holds]) => ({ id, name: id, img: null, holds })),
    busy: [],
    lossRoom: Infinity,
    purse: 80,
    ...changes,
  };
}

const planOf = (changes: Partial<PlaceState>, chosen: object = {}) =>
  Object.assign(new TableChoice(), chosen).plan(place(changes))!;

beforeEach(() => enter());

it("is ready to play with no click: the first game, the lowest stake and two regulars who can cover it", () => {
  expect(planOf({})).toEqual({
    ref: { game: "liars-dice" },
    typedStake: "1 sp",
    stake: 10,
    willing: ["meg", "tom", "ida"],
    regulars: ["meg", "tom"],
  });
});

it.each([
  [{ busy: ["meg"] }, {}, ["tom", "ida"]],
  [{}, { typedStake: "6 sp" }, ["tom", "ida"]],
  [{ lossRoom: 19 }, {}, ["meg"]],
  [{ lossRoom: 9 }, {}, []],
])("with %j and %j, seats %j", (changes, chosen, regulars) => {
  expect(planOf(changes, chosen)).toMatchObject({ regulars, problem: undefined });
});

it.each([
  [{}, "2 gp", "TAVERN.Tavern.Refused.Stake"],
  [{}, "1 gp", "TAVERN.Tavern.Place.CannotAfford"],
  [{}, "", "TAVERN.Coin.Amount.Empty"],
  [{ lossRoom: 30 }, "4 sp", "TAVERN.Tavern.Refused.LossLimit"],
])("with %j, refuses a stake of %j", (changes, typedStake, key) => {
  expect(planOf(changes, { typedStake }).problem?.key).toBe(key);
});

it("lets a table without regulars wait for other players", () => {
  const choice = new TableChoice();
  for (const id of ["meg", "tom"]) choice.toggleRegular(choice.plan(place())!, id);
  expect(choice.plan(place())).toMatchObject({ problem: undefined, lack: { key: "TAVERN.Tavern.Place.NeedsCompany" } });
  expect(planOf({ lossRoom: 0 }).lack?.key).toBe("TAVERN.Tavern.Place.NeedsPlayers");
});

it("keeps a seat for the user at a full table", () => {
  const regulars = [..."abcdefg"].map((id) => ({ id, name: id, img: null, holds: 50 }));
  const choice = Object.assign(new TableChoice(), { game: "cutpurses-hand" });
  for (const id of "cdefg") choice.toggleRegular(choice.plan(place({ regulars }))!, id);
  expect(choice.plan(place({ regulars }))!.regulars).toEqual([..."cdefg"]);
});

it("plays a game against the house alone, until the house has stopped", () => {
  registerGame({ ...highRoll, id: "house-roll", pot: false, banked: true, seats: { min: 1, max: 6 } });
  onTestFinished(() => unregisterGame("house-roll"));
  const games = [{ game: "house-roll" }];
  const tavern = { ...EEL, games: ["house-roll"] } as any;
  expect(planOf({ tavern, games })).toMatchObject({ regulars: [], problem: undefined, lack: undefined });
  expect(planOf({ tavern, games, lossRoom: 9 }).problem?.key).toBe("TAVERN.Tavern.Place.NoHouseGames");
});
