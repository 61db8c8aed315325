import { expect, it } from "vitest";
import { linkedTavern, linkTo, tavernCalled } from "../../../src/ui/taverns/tavern-link.js";

const TAVERNS = [
  { id: "a1", name: "Meg's Rest" },
  { id: "b2", name: "The Eel" },
  { id: "c3", name: "the eel" },
  { id: "d4", name: "a1" },
];

it("links by id, with a label that can neither end the link nor begin a roll", () => {
  expect(linkTo({ id: "a1", name: "{{x}} [[/r 1d20]] <b>" })).toBe("@Tavern[tavern=a1]{((x)) ((/r 1d20)) (b)}");
});

it.each([
  ["tavern=a1", "a1"],
  [" Tavern = a1\u00a0", "a1"],
  ["tavern=“Meg's Rest”", "Meg's Rest"],
  ["tavern=The Eel", "The Eel"],
  ["liars-dice stake=5", undefined],
  ["tavern stake=5", undefined],
])("reads %s as the tavern %s", (terms, tavern) => {
  expect(linkedTavern(terms)).toBe(tavern);
});

it.each([
  ["a1", { id: "a1" }],
  ["c3", { id: "c3" }],
  [" MEG’S  rest ", { id: "a1" }],
  ["The Eel", { refused: { key: "TAVERN.Tavern.Refused.Namesakes" } }],
  ["", { refused: { key: "TAVERN.Tavern.Refused.NoSuchTavern" } }],
])("finds %j", (idOrName, found) => {
  expect(tavernCalled(TAVERNS, idOrName)).toMatchObject(found);
});
