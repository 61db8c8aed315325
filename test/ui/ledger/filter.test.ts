import { expect, test } from "vitest";
import { filterChoices, filterLedger } from "../../../src/ui/ledger/filter.js";

const EEL = { id: "eel", name: "The Eel" };
const SWAN = { id: "swan", name: "A Swan" };
const party = (name: string) => ({ name, holder: `Actor.${name}`, user: name === "Meg" ? null : name });
const entry = (id: string, tavern: object | undefined, names: string[], pledges: object[] = []) => ({
  id,
  kind: "game",
  tavern,
  pledges,
  lines: names.map((name) => ({ ...party(name), receipt: `${id}-${name}` })),
});

const LEDGER: any = {
  carried: [{ ...party("Ann"), tavern: SWAN }, party("Cat")],
  entries: [
    entry("a", EEL, ["Ann", "Meg"], [{ id: "ring" }]),
    entry("b", undefined, ["Ann", "Bob"]),
    entry("c", { ...EEL, name: "The Old Eel" }, ["Bob", "Meg"]),
  ],
  dues: [
    { ...party("Ann"), receipt: "loan", loan: { tavern: SWAN } },
    { ...party("Bob"), receipt: "c-Bob" },
  ],
  pledges: [{ id: "ring" }],
};

test.each([
  ["", "", "Ann Cat a b c loan c-Bob ring"],
  ["eel", "", "a c c-Bob ring"],
  ["swan", "", "Ann loan"],
  ["", "Actor.Ann", "Ann a b loan ring"],
  ["eel", "Actor.Bob", "c c-Bob"],
])("the tavern %j and the character %j leave %s", (tavern, character, expected) => {
  const parts = Object.values(filterLedger(LEDGER, { tavern, character })).flat();
  expect(parts.map(({ id, receipt, name }) => id ?? receipt ?? name).join(" ")).toBe(expected);
});

test("the choices are the taverns under their latest names, and the players' characters", () => {
  const labels = Object.values(filterChoices(LEDGER)).map((choices) => choices.map(({ label }) => label));
  expect(labels).toEqual([
    ["A Swan", "The Old Eel"],
    ["Ann", "Bob", "Cat"],
  ]);
});
