import * as v from "valibot";
import { expect, it } from "vitest";
import { isRefusal } from "../../../src/engine/message.js";
import { sheetCoinage } from "../../../src/foundry/coins/sheet-currency.js";
import { tavernSchema, tavernSetupSchema } from "../../../src/table/taverns/tavern.js";
import { fitToWorld } from "../../../src/ui/taverns/file/fit-to-world.js";
import { fromFile, toFile } from "../../../src/ui/taverns/file/tavern-file.js";
import { fileOf } from "../../../src/ui/taverns/file/transfer.js";
import { inEnglish } from "../../support/language.js";
import { EEL, enter } from "./world.js";

const textOf = (changes: object = {}, extras: object = {}) =>
  toFile({ tavern: { ...EEL, ...changes }, ...extras } as any);

function imported(text: string): any {
  const read = fromFile(text);
  const fitted = isRefusal(read) ? read : fitToWorld(read);
  return isRefusal(fitted) ? inEnglish(fitted.refused) : { ...fitted.setup, notes: fitted.notes.map(inEnglish) };
}

const stored = () =>
  v.parse(tavernSchema, {
    ...EEL,
    id: "eel",
    name: '<b>Zoë</b> "Ω" [[/r 1d20]]',
    open: true,
    coinage: null,
    house: { actor: "Actor.jory", stamp: 3 },
    regulars: [{ id: "jory", name: "Old name", actor: "Actor.jory", lines: ["{{x}}"], stamp: 1 }],
    barred: ["Actor.aria"],
    openedAt: 7,
  });

it("carries a tavern whole, closed, and without its history", () => {
  enter();
  const text = toFile(fileOf(stored()));
  expect(text).not.toMatch(/barred|stamp|openedAt/);
  const regulars = [{ name: "Jory", actor: "Actor.jory", lines: ["{{x}}"] }];
  const setup = v.parse(tavernSetupSchema, { ...stored(), open: false, regulars });
  for (const saved of [text, `\ufeff${text.replaceAll("\n", "\r\n")}`])
    expect(imported(saved)).toEqual({ ...setup, notes: [] });
});

it.each(["Actor.gone", "Actor.aria"])("makes %s a name, with what their sheet held", (actor) => {
  enter();
  const { house, regulars, notes } = imported(toFile(fileOf(stored())).replaceAll("Actor.jory", actor));
  expect(house).toEqual({ purse: 900 });
  expect(regulars).toEqual([{ name: "Jory", purse: 900, skill: "regular", temperament: "steady", lines: ["{{x}}"] }]);
  expect(notes).toEqual([expect.stringContaining("Jory"), expect.stringContaining("cash box")]);
});

it("tells apart actors of one name, and a second tavern of one name", () => {
  enter("dnd5e", { tavern0: { format: 1, revision: 1, tavern: { ...stored(), name: "the eel" } } });
  const regulars = ["Actor.a", "Actor.b"].map((actor) => ({ name: "Guard", actor }));
  expect(imported(textOf({ regulars }))).toMatchObject({
    name: "The Eel (2)",
    regulars: [{ name: "Guard", purse: 1000 }, { name: "Guard (2)" }],
  });
});

it("leaves out games that this world lacks", () => {
  enter();
  const { games, notes } = imported(textOf({ games: ["gone", "liars-dice"] }));
  expect([games, notes]).toEqual([["liars-dice"], [expect.stringContaining("left out: gone")]]);
});

it.each([
  ["pf2e", { money: "coin", stakes: { min: 10, max: 100 }, notes: [] }],
  ["tormenta20", { money: "coin", stakes: { min: 1, max: 10 }, house: { purse: 500 }, notes: [expect.any(String)] }],
  ["unknown", { money: "chips", stakes: { min: 10, max: 100 }, notes: [expect.stringContaining("chips")] }],
])("prices a dnd5e tavern in %s", (system, priced) => {
  enter();
  const text = textOf({}, { coinage: sheetCoinage() });
  enter(system);
  expect(imported(text)).toMatchObject(priced);
});

it("prices a highest bet as it does the stakes", () => {
  enter();
  const games = { games: ["cho-han"], options: { "cho-han": { highestBet: 500, rounds: 3 } } };
  const text = textOf(games, { coinage: sheetCoinage() });
  enter("tormenta20");
  expect(imported(text).options).toEqual({ "cho-han": { highestBet: 50, rounds: 3 } });
});

it.each([
  ["", "not JSON"],
  [textOf().slice(0, -9), "not JSON"],
  ['{"module":"tavern-gambit","format":1,"competition":{}}', "does not hold a tavern"],
  [textOf({}, { format: "1" }), "“format” must be a whole number"],
  [textOf({}, { format: 2 }), "newer version"],
  [textOf({ games: ["gone"] }), "none of that tavern's games: gone"],
  [textOf({ stakes: { min: "10", max: 100 } }), "“stakes.min” must be a whole number"],
  [textOf({ regulars: Array(41).fill(EEL.regulars[0]) }), "at most 40"],
  [textOf({}, { actors: [{ uuid: "Actor.a", purse: -1 }] }), "actors.0.purse"],
])("refuses bad file %#", (text, reason) => {
  enter();
  expect(imported(text)).toContain(reason);
});
