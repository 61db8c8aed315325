/** Makes a recipe of what was typed, or says which field is at fault. */
import type { RaceRecipe, Recipe, RecipeDice, WagerBet } from "../../../engine/contracts/recipe.js";
import { isRefusal, refuse, type Refusal } from "../../../engine/message.js";
import { gameFromRecipe } from "../../../engine/recipes/families.js";
import { sentence } from "../../../foundry/text/messages.js";
import { facesOf } from "../../../util/lists.js";
import { isNever, readConditions } from "./conditions.js";
import { diceOf, usualBetName, type Draft } from "./draft.js";
import { fieldName } from "./field-names.js";
import { FieldRefused, readOdds, wholeIn } from "./typed-numbers.js";

export interface Problem {
  /** The path of the field or the list that is at fault. A recipe that is too large has none. */
  field: string | undefined;
  problem: string;
}

function oddsIn(field: string, typed: string): [number, number] {
  const odds = readOdds(typed);
  if (!odds) throw new FieldRefused(refuse("TAVERN.Maker.Refused.Odds", { field }));
  return odds;
}

function betsOf({ bets, faces }: Draft, dice: RecipeDice): WagerBet[] {
  return bets.map((bet, index) => ({
    id: bet.id,
    name: bet.name || usualBetName(bet, faces),
    pays: bet.pays.map(({ when, odds }, row) => ({
      when: readConditions(`bets.${index}.pays.${row}.when`, when, dice),
      odds: oddsIn(`bets.${index}.pays.${row}.odds`, odds),
    })),
  }));
}

function showdownFields(draft: Draft, { count, sides }: RecipeDice): object {
  const { keep, rank, inOrder, hidden, betting } = draft;
  const needs = draft.needs
    .slice(0, count)
    .flatMap((face, index) => (face ? wholeIn(`needs.${index}`, face, [1, sides]) : []));
  const valued = rank === "patterns" ? [] : facesOf(sides).filter((face) => draft.worth[face]);
  const worth = valued.map((face) => [face, wholeIn(`worth.${face}`, draft.worth[face] ?? "")]);
  return {
    throws: wholeIn("throws", draft.throws),
    keep,
    rank,
    ...(needs.length > 0 && { needs, ...(inOrder && { inOrder }) }),
    ...(worth.length > 0 && { worth: Object.fromEntries(worth) }),
    ...(hidden && { hidden }),
    ...(betting && { betting }),
  };
}

function goalOf({ kind, total, dealerStandsOn }: Draft["goal"]): RaceRecipe["goal"] {
  const goal = wholeIn("goal.total", total);
  if (kind === "first") return { first: goal };
  return {
    nearest: goal,
    ...(kind === "dealer" && { dealerStandsOn: wholeIn("goal.dealerStandsOn", dealerStandsOn) }),
  };
}

function familyFields(draft: Draft, dice: RecipeDice): object {
  switch (draft.family) {
    case "wager":
      return { bets: betsOf(draft, dice) };
    case "showdown":
      return showdownFields(draft, dice);
    case "race":
      return {
        goal: goalOf(draft.goal),
        ...(!isNever(draft.bust) && { bust: readConditions("bust", draft.bust, dice) }),
        ...(!isNever(draft.wipe) && { wipe: readConditions("wipe", draft.wipe, dice) }),
      };
    case "refereed":
      return {};
  }
}

function recipeOf(draft: Draft, id: string): Recipe | Refusal {
  const { family, name, blurb, rules } = draft;
  const dice = diceOf(draft);
  const faces = draft.faces.slice(0, dice.sides);
  const made = gameFromRecipe({
    format: 1,
    id,
    name,
    ...(blurb && { blurb }),
    ...(rules && { rules }),
    dice,
    ...(faces.some(Boolean) && { faces: faces.map((face, index) => face || String(index + 1)) }),
    family,
    ...familyFields(draft, dice),
  });
  return isRefusal(made) ? made : made.recipe;
}

function problemOf({ refused: { key, args } }: Refusal): Problem {
  if (args?.field === undefined) return { field: undefined, problem: sentence({ key, args }) };
  // These are the only paths of a recipe that are not also the form's.
  const field = String(args.field)
    .replace(/^goal\.(?:first|nearest)$/, "goal.total")
    .replace(/\.odds\.\d$/, ".odds");
  return { field, problem: sentence({ key, args: { ...args, field: fieldName(field) } }) };
}

export function readDraft(draft: Draft, id: string): Recipe | Problem {
  try {
    const recipe = recipeOf(draft, id);
    return isRefusal(recipe) ? problemOf(recipe) : recipe;
  } catch (error) {
    if (error instanceof FieldRefused) return problemOf(error.refusal);
    throw error;
  }
}
