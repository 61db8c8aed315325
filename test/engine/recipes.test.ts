import { describe, expect, it } from "vitest";
import { net, play, roll, start } from "../../src/core.js";
import { inEnglish } from "../support/language.js";
import { doubles, saveRecipes } from "../support/saved-recipes.js";

const TERMS = { seats: 1, stake: 10, options: { rounds: 1 } };

/** What a bet of 10 wins on a double three. */
function winnings(match: any) {
  const placed: any = play(match, 0, { type: "bet", on: "pair", amount: 10 } as any);
  const done: any = play(placed, 0, { type: "done" });
  return net(roll(done, [3, 3]) as any)[0];
}

describe("a match of a recipe", () => {
  it("keeps its own copy", () => {
    const recipe = doubles();
    const match = start({ recipe, ...TERMS });
    recipe.bets[0]!.pays[0]!.odds[0] = 9;
    expect([winnings(match), winnings(start({ recipe, ...TERMS }))]).toEqual([40, 90]);
  });

  it("shares its copy with no other match", () => {
    const changed: any = start({ recipe: doubles(), ...TERMS });
    changed.recipe.bets[0].pays[0].odds[0] = 9;
    expect(winnings(start({ recipe: doubles(), ...TERMS }))).toBe(40);
  });

  it("survives JSON", () => {
    const match = start({ recipe: doubles(), ...TERMS });
    const revived = JSON.parse(JSON.stringify(match));
    expect(revived).toStrictEqual(match);
    expect(winnings(revived)).toBe(40);
  });

  it("is not confused with another that has its id, even a registered game", () => {
    const recipes = [doubles(2), doubles(5), { ...doubles(7), id: "liars-dice" }];
    expect(recipes.map((recipe) => start({ recipe, ...TERMS })).map(winnings)).toEqual([20, 50, 70]);
  });

  it("starts by a saved recipe's id, and outlasts its editing and deletion", () => {
    const saved = saveRecipes(doubles());
    const first = start({ game: "doubles", ...TERMS });
    saved[0] = doubles(5);
    const second = start({ game: "doubles", ...TERMS });
    saved.pop();
    expect([winnings(first), winnings(second)]).toEqual([40, 50]);
    expect(start({ game: "doubles", ...TERMS })).toMatchObject({ refused: { key: "TAVERN.Refused.Game" } });
  });

  it("never takes a saved recipe for the registered game with its id", () => {
    saveRecipes({ ...doubles(), id: "liars-dice" });
    const match = start({ game: "liars-dice", seats: 2, stake: 1 });
    expect(match).toMatchObject({ game: "liars-dice", pot: 2 });
    expect(match).not.toHaveProperty("recipe");
  });
});

const changed = (change: object) => ({ ...doubles(), ...change });
const payingOn = (when: object) => changed({ bets: [{ id: "a", name: "A", pays: [{ when, odds: [1, 1] }] }] });
const WHEN = "bets.0.pays.0.when";
const circular: any = doubles();
circular.rules = circular;

it.each<[string, unknown]>([
  ["This is not a recipe for a game.", "doubles"],
  ["This is not a recipe for a game.", null],
  ["This is not a recipe for a game.", circular],
  ["The recipe is too large. It can have 12000 characters in all.", changed({ rules: "x".repeat(12_000) })],
  ["“family” must be one of these: wager, showdown, race, refereed.", changed({ family: "cards" })],
  ["“format” must be one of these: 1.", changed({ format: 2 })],
  ["“dise” is not a part of this kind of recipe.", changed({ dise: 2 })],
  ["“dice” is missing or empty.", changed({ dice: undefined })],
  ["“name” is missing or empty.", changed({ name: "" })],
  ["“name” is missing or empty.", changed({ name: " \t" })],
  ["“bets” is missing or empty.", changed({ bets: [] })],
  ["“name” holds the wrong kind of value.", changed({ name: 7 })],
  ["“name” can have at most 100 characters.", changed({ name: "x".repeat(101) })],
  ["“blurb” can have at most 300 characters.", changed({ blurb: "x".repeat(301) })],
  ["“rules” can have at most 4000 characters.", changed({ rules: "x".repeat(4001) })],
  ["“bets” can have at most 60 entries.", changed({ bets: Array(61).fill(doubles().bets[0]) })],
  ["“id” must begin with a letter, and have at most 64 lower-case letters, digits and hyphens.", changed({ id: "2D" })],
  ["“dice.count” must be a whole number.", changed({ dice: { count: "2", sides: 6 } })],
  ["“dice.count” must be a whole number.", changed({ dice: { count: 1.5, sides: 6 } })],
  ["“dice.count” must be at most 6.", changed({ dice: { count: 7, sides: 6 } })],
  ["“dice.sides” must be at least 2.", changed({ dice: { count: 2, sides: 1 } })],
  ["“faces” must have one name for each of the 6 sides.", changed({ faces: ["Sun", "Moon"] })],
  [`“${WHEN}.parity” must be one of these: ("odd" | "even").`, payingOn({ parity: "Odd" })],
  [`“${WHEN}.sum” must give the lower number first.`, payingOn({ sum: [8, 7] })],
  [`“${WHEN}.alike” must give the lower number first.`, payingOn({ alike: [2, 1] })],
  [`“${WHEN}.count” must give the lower number first.`, payingOn({ face: 1, count: [2, 1] })],
  [`“${WHEN}.face” is missing or empty.`, payingOn({ count: [1, 2] })],
  [`“${WHEN}.face” must be at most 6.`, payingOn({ face: 7 })],
])("refuses a recipe with: %s", (text, recipe) => {
  expect(inEnglish((start({ recipe, ...TERMS }) as any).refused)).toBe(text);
});
