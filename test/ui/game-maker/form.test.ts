import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { recipes } from "../../../src/core.js";
import type { Recipe } from "../../../src/engine/contracts/recipe.js";
import { isRefusal } from "../../../src/engine/message.js";
import { gameFromRecipe } from "../../../src/engine/recipes/families.js";
import { editingOf, outdatedWords } from "../../../src/ui/game-maker/editing.js";
import { addEntry, draftOf, removeEntry, setField } from "../../../src/ui/game-maker/form/draft.js";
import { describeForm } from "../../../src/ui/game-maker/form/form-context.js";
import { readDraft } from "../../../src/ui/game-maker/form/read-draft.js";
import { readOdds } from "../../../src/ui/game-maker/form/typed-numbers.js";
import { blankRecipe, copyOf, FAMILY_IDS } from "../../../src/ui/game-maker/starting-points.js";
import { inFoundry } from "./support.js";

inFoundry();

/** Each field is typed in turn, and `+` adds an entry to a list. */
function filledIn(recipe: Recipe, fields: Record<string, string | boolean>) {
  const draft = draftOf(recipe);
  for (const [path, value] of Object.entries(fields)) {
    if (value === "+") addEntry(draft, path);
    else setField(draft, path, value);
  }
  return draft;
}

const typed = (family: Recipe["family"], fields = {}): any => readDraft(filledIn(blankRecipe(family), fields), "new");
const WHEN = "bets.0.pays.0.when";

describe("odds", () => {
  it.each([
    "4 to 1",
    "4:1",
    "4/1",
    "4",
    " 4 TO 1 ",
    "4to1",
    "4-1",
    "4 – 1",
    "4-to-1",
    "4\u00a0:\u00a01",
    "４：１",
    "4.0",
    "4 zu 1",
  ])("reads %j as 4 to 1", (text) => expect(readOdds(text)).toEqual([4, 1]));

  it.each([
    ["9 to 10", [9, 10]],
    ["1.5", [3, 2]],
    ["0,95 to 1", [19, 20]],
    ["1,000 to 1", [1000, 1]],
    ["evens", [1, 1]],
    ["0", [0, 1]],
  ])("reads %j", (text, odds) => expect(readOdds(text)).toEqual(odds));

  it.each([
    "",
    "four",
    "4 to",
    "to 1",
    "-4",
    "4 to 0",
    "4 for 1",
    "1 in 4",
    "4x",
    "1e3",
    "4:1:1",
    "4 1",
    "25%",
    "0.333",
  ])("does not guess at %j", (text) => expect(readOdds(text)).toBeUndefined());
});

describe("a recipe that is opened and saved", () => {
  const whole = (min: number, max: number) => fc.integer({ min, max });
  const range = fc.tuple(whole(0, 4), whole(0, 2)).map(([least, more]) => [least, least + more]);
  const text = fc.constantFrom("Doubles", "Odd", "Face 1", "1", " a\nb ", "<b>&amp;</b>");
  const some = (fields: object, requiredKeys: string[] = []) => fc.record(fields as any, { requiredKeys });
  const test = some({
    sum: range,
    parity: fc.constantFrom("odd", "even"),
    face: whole(1, 3),
    count: range,
    alike: range,
  });
  const list = (item: fc.Arbitrary<unknown>) => fc.array(item, { minLength: 1, maxLength: 2 });
  const bet = fc.record({
    id: fc.string({ minLength: 1 }),
    name: text,
    pays: list(fc.record({ when: test, odds: fc.tuple(whole(0, 1e6), whole(1, 1e6)) })),
  });
  const yes = fc.constant(true);
  const FIELDS = {
    wager: fc.record({ bets: list(bet) }),
    showdown: some(
      {
        throws: whole(1, 4),
        keep: fc.constantFrom("any", "one-or-more"),
        rank: fc.constantFrom("patterns", "high", "low"),
        needs: list(whole(1, 3)),
        inOrder: yes,
        worth: fc.dictionary(whole(1, 3).map(String), whole(-100, 100), {
          minKeys: 1,
          maxKeys: 2,
          noNullPrototype: true,
        }),
        hidden: yes,
        betting: yes,
      },
      ["throws", "keep", "rank"],
    ),
    race: some(
      {
        goal: fc.oneof(
          fc.record({ first: whole(1, 50) }),
          some({ nearest: whole(20, 50), dealerStandsOn: whole(1, 20) }, ["nearest"]),
        ),
        bust: test,
        wipe: test,
      },
      ["goal"],
    ),
    refereed: fc.constant({}),
  };
  const base = some({ name: text, blurb: text, rules: text, faces: fc.tuple(text, text, text) }, ["name"]);

  it.each(FAMILY_IDS)("loses nothing, whatever the %s recipe", (family) => {
    const property = fc.property(base, whole(1, 4), FIELDS[family] as any, (words, count, fields: any) => {
      const made = gameFromRecipe({ format: 1, id: "a", family, dice: { count, sides: 3 }, ...words, ...fields });
      if (isRefusal(made)) return fc.pre(false);
      const draft = draftOf(made.recipe);
      expect(readDraft(draft, "a")).toEqual(made.recipe);
      expect(JSON.stringify(describeForm(draft, undefined))).not.toContain("TAVERN.");
    });
    fc.assert(property, { numRuns: 40 });
  });

  it("loses nothing of a shipped or a blank one", () => {
    const all = [...recipes(), ...FAMILY_IDS.map(blankRecipe)];
    expect(all.map((recipe) => readDraft(draftOf(recipe), recipe.id))).toEqual(all);
  });
});

it("makes doubles pay 4 to 1 from two fields, and names the bet", () => {
  expect(typed("wager", { [`${WHEN}.0.kind`]: "doubles", "bets.0.pays.0.odds": "4" })).toMatchObject({
    dice: { count: 2, sides: 6 },
    bets: [{ name: "Doubles", pays: [{ when: { alike: [2, 2] }, odds: [4, 1] }] }],
  });
});

it("reads numbers as they are typed, and numbers the faces that have no name", () => {
  expect(typed("showdown", { throws: " ３ ", "worth.1": "−5", "worth.2": "+7.0", "faces.1": "Moon" })).toMatchObject({
    throws: 3,
    worth: { 1: -5, 2: 7 },
    faces: ["1", "Moon", "3", "4", "5", "6"],
  });
});

it("gives a new bet an id of its own after another was removed", () => {
  const draft = filledIn(blankRecipe("wager"), { bets: "+" });
  removeEntry(draft, "bets.0");
  addEntry(draft, "bets");
  expect(draft.bets.map(({ id }) => id)).toEqual(["bet-2", "bet-1"]);
});

it.each<[Recipe["family"], Record<string, string>, string]>([
  ["refereed", { name: " " }, "“Name” is missing or empty."],
  ["refereed", { "faces.2": "x".repeat(101) }, "“Face 3” can have at most 100 characters."],
  ["wager", { "bets.0.name": "x".repeat(101) }, "“Name of the bet (bet 1)” can have at most 100 characters."],
  [
    "wager",
    { bets: "+", "bets.1.pays.0.odds": "lots" },
    "“Pays (bet 2)” must be odds, such as “4 to 1”, “3:2” or “4”.",
  ],
  [
    "wager",
    { "bets.0.pays": "+", "bets.0.pays.1.odds": "2000000" },
    "“Pays (bet 1, payout 2)” must be at most 1,000,000.",
  ],
  [
    "wager",
    { [`${WHEN}.0.kind`]: "sum", [`${WHEN}.0.least`]: "9", [`${WHEN}.0.most`]: "4" },
    "“To (bet 1)” must be at least 9.",
  ],
  [
    "wager",
    { [WHEN]: "+", [`${WHEN}.1.kind`]: "odd" },
    "“And (bet 1)” asks about the same thing as an earlier condition. Change it or remove it.",
  ],
  ["showdown", { throws: "two" }, "“Throws in a turn” must be a whole number."],
  ["showdown", { "dice.sides": "4", "needs.2": "6" }, "“Needed face 3” must be at most 4."],
  ["showdown", { "worth.6": "-101" }, "“6 counts as” must be at least −100."],
  ["race", { "goal.total": "0" }, "“Goal” must be at least 1."],
  ["race", { "goal.kind": "dealer", "goal.dealerStandsOn": "51" }, "“Dealer stands on” must be at most 50."],
  ["race", { "bust.0.face": "7" }, "“Face (The turn's points are lost when)” must be at most 6."],
])("refuses a %s form in its own words, at the field last typed in: %j", (family, fields, problem) => {
  expect(typed(family, fields)).toEqual({ field: Object.keys(fields).at(-1), problem });
});

it.each<[Recipe["family"], Record<string, string>, string]>([
  ["showdown", { "dice.count": "6", "dice.sides": "20" }, "“Dice” can fall in too many ways"],
  ["race", { "bust.0.kind": "always" }, "“The turn's points are lost when” loses on every roll"],
])("words a %s family's own refusal for the form", (family, fields, problem) => {
  expect(typed(family, fields).problem).toContain(problem);
});

it("words a refusal of too many payouts for the form", () => {
  const crownAndAnchor = recipes().find(({ id }) => id === "crown-and-anchor") as Recipe;
  const read: any = readDraft(filledIn(crownAndAnchor, { "dice.count": "6", "dice.sides": "20" }), "new");
  expect(read.problem).toContain("With these dice, “Bets” can have at most");
});

it("brings a shipped game's words, and points out those that a change of rules may have made untrue", () => {
  const origin = copyOf({ game: "under-over-seven" })!;
  expect(origin).toMatchObject({
    name: "Under and Over Seven (copy)",
    blurb: expect.stringContaining("two dice"),
    bets: [{ name: "Under 7" }, { name: "Exactly 7" }, { name: "Over 7" }],
  });
  const outdated = (fields: any) => outdatedWords({ ...editingOf(origin), draft: filledIn(origin, fields) });
  expect(outdated({ name: "Lucky Seven", "bets.1.pays.0.odds": "4:1" })).toEqual([]);
  expect(outdated({ "dice.count": "3" })).toEqual(["blurb"]);
  expect(outdated({ "dice.count": "3", blurb: "Three dice." })).toEqual([]);
});
