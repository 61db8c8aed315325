import * as v from "valibot";
import { beforeEach, expect, it } from "vitest";
import { tavernSetupSchema } from "../../../src/table/taverns/tavern.js";
import { editDraft } from "../../../src/ui/taverns/editor/edit-draft.js";
import { readDraft } from "../../../src/ui/taverns/editor/read-draft.js";
import { TavernDraft } from "../../../src/ui/taverns/editor/tavern-draft.js";
import { EEL, enter } from "./world.js";

const setupOf = (changes: object = {}) => v.parse(tavernSetupSchema, { ...EEL, ...changes });

function typed(fields: Record<string, string | number | boolean>) {
  const draft = new TavernDraft(setupOf({ regulars: [{ id: "meg", name: "Meg", purse: 250 }] }));
  for (const [field, value] of Object.entries(fields)) editDraft(draft, field, value);
  return readDraft(draft);
}

beforeEach(() => enter());

it("needs only a name, and lets the amounts that were not typed follow the stakes", () => {
  const draft = new TavernDraft();
  editDraft(draft, "name", " The Eel ");
  editDraft(draft, "min", "2 sp");
  draft.addRegular({ name: "Meg" });
  draft.addRegular({ actor: "Actor.jory" });
  draft.addRegular({ actor: "Actor.jory" });
  expect(readDraft(draft)).toMatchObject({
    name: "The Eel",
    options: { "liars-dice": { dice: 3 } },
    stakes: { min: 20, max: 100 },
    house: { purse: 5000 },
    lossLimit: 2500,
    regulars: [
      { name: "Meg", purse: 1000 },
      { actor: "Actor.jory", purse: undefined },
    ],
  });
});

it("gives back a tavern that was not changed, with a game that is no longer installed", () => {
  const setup = setupOf({
    games: ["gone"],
    options: { gone: { speed: 2 } },
    stakes: { min: 1234, max: 1_234_567 },
    house: { actor: "Actor.jory", purse: 7 },
    lossLimit: 0,
    rules: { cut: 5, limit: 9999, clock: 45, roleplay: { cheats: 2 } },
    regulars: [{ id: "meg", name: "Meg", purse: 0, img: "meg.png", skill: "master", lines: ["Hm."] }],
  });
  expect(readDraft(new TavernDraft(setup))).toEqual(setup);
});

it("takes a highest bet as an amount, and a blank one as the usual", () => {
  const [game, field] = ["crown-and-anchor", "option.crown-and-anchor.highestBet"] as const;
  const draft = new TavernDraft(setupOf({ games: [game], options: { [game]: { highestBet: 250 } } }));
  expect(draft.typed(field)).toBe("2 gp 5 sp");
  for (const [text, highestBet] of Object.entries({ "5": 500, "3 Silver": 30, " ": 0 })) {
    editDraft(draft, field, text);
    expect(readDraft(draft)).toMatchObject({ options: { [game]: { highestBet } } });
  }
  editDraft(draft, field, "5 ducks");
  expect(readDraft(draft)).toMatchObject({ field, message: expect.stringMatching(/^Highest bet: /) });
});

it("keeps each money's amounts apart", () => {
  const draft = new TavernDraft(setupOf());
  draft.money = "chips";
  expect(readDraft(draft)).toMatchObject({ money: "chips", stakes: { min: 20, max: 100 } });
  draft.money = "coin";
  expect(readDraft(draft)).toMatchObject({ stakes: { min: 10, max: 100 } });
});

it("gives a purse to a house or a regular whose actor was deleted", () => {
  const gone = setupOf({ house: { actor: "Actor.gone" }, regulars: [{ name: "Meg", actor: "Actor.gone" }] });
  expect(readDraft(new TavernDraft(gone))).toMatchObject({
    house: { actor: undefined, purse: 5000 },
    regulars: [{ name: "Meg", actor: undefined, purse: 1000 }],
  });
});

it("leaves who cheats out of what is saved", () => {
  expect(typed({ "crooked.meg": true })).toEqual(typed({}));
});

it.each([
  [{ max: "2 Gold, 5 sp" }, { stakes: { max: 250 } }],
  [{ "purse.meg": "1 200" }, { regulars: [{ purse: 120_000 }] }],
  [{ lossLimit: " None " }, { lossLimit: null }],
  [{ lossLimit: "0" }, { lossLimit: 0 }],
  [{ refill: "25 %" }, { refill: 25 }],
  [{ refill: "" }, { refill: 0 }],
  [{ "line.meg.0": " ", "line.meg.1": "Hm." }, { regulars: [{ lines: ["Hm."] }] }],
  [{ house: "Actor.jory" }, { house: { actor: "Actor.jory", purse: undefined } }],
])("reads %j", (fields, setup) => {
  expect(typed(fields)).toMatchObject(setup);
});

it.each([
  [{ name: " " }, "name", "“Name” is missing"],
  [{ description: "x".repeat(301) }, "description", "“Description” can have at most 300"],
  [{ min: "5 ducks" }, "min", "Lowest stake: "],
  [{ min: "2" }, "min", "must not be above the highest"],
  [{ cashBox: "1.000" }, "cashBox", "Cash box: "],
  [{ refill: "2.5" }, "refill", "Refill each day: Give a whole percentage"],
  [{ limit: "1 cp" }, "limit", "Table limit: "],
  [{ "game.liars-dice": false }, "games", "Tick at least one game."],
  [{ "option.liars-dice.dice": 99 }, "option.liars-dice.dice", /Liar's Dice: .*Dice each/],
  [{ "purse.meg": "-1" }, "purse.meg", "Purse (Meg): "],
  [{ "regularName.meg": "" }, "regularName.meg", "“Name” is missing"],
  [{ "line.meg.0": "", "line.meg.1": "x".repeat(201) }, "line.meg.1", "“Lines (Meg)” can have at most 200"],
])("points from %j to its field", (fields, field, message) => {
  const problem = typed(fields) as any;
  expect(problem.field).toBe(field);
  expect(problem.message).toMatch(message);
});
