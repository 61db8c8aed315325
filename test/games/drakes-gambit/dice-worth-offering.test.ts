import { expect, it } from "vitest";
import { moves } from "../../../src/engine/match.js";
import type { Match } from "../../../src/engine/state.js";
import { diceWorthOffering } from "../../../src/games/drakes-gambit/dice-worth-offering.js";
import { notation, type Wager } from "../../../src/games/drakes-gambit/wagers.js";
import { after } from "../../support/script.js";
import { boardOf, drakes, DRAW, turns } from "./table.js";

function offered(before: Match, card: number) {
  const match = after(before, DRAW, [card]);
  const onSale = moves(match, 0).filter(({ type }) => type === "wager") as unknown as Wager[];
  return diceWorthOffering(boardOf(match), 0, onSale).map(notation).join(" ");
}

const ADDING = "+d12 +d10 +d8 +d6 +d4 +d3";

it.each([
  ["a first card", drakes(), 10, ""],
  ["a total that is still low", turns(drakes(), 6, 5), 7, ""],
  ["a total that a small die can safely raise", turns(drakes(), 10, 5), 6, ADDING],
  ["a lead on 19", turns(drakes(), 10, 5), 9, ""],
  ["18 against a rival who stands on 19", turns(drakes(), 5, 10, 5, 9, 1, "stand"), 7, ADDING],
  ["12 against a rival who stands on 19", turns(drakes(), 5, 10, 5, 9, 1, "stand"), 1, "+d12 +d10 +d8"],
  ["a bust that only large dice can undo", turns(drakes(), 10, 5, 9, 5), 8, "−d12 −d10 −d8"],
  ["an eighth piece", turns(drakes(), 1, 10, 1, 8, 1, "stand", 1, 1, 1, 1), 1, "−d12 −d10 −d8 −d6 −d4 −d3"],
])("after %s", (_, before, card, dice) => {
  expect(offered(before, card)).toBe(dice);
});
