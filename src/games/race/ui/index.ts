import type { GameUi } from "../../../engine/contracts/game-ui.js";
import type { GameRef, RaceRecipe } from "../../../engine/contracts/recipe.js";
import type { HouseOptions } from "../../../engine/recipes/house-rounds.js";
import { dealerTotalOf } from "../chances.js";
import type { DealerBoard, DealerMove } from "../dealer-rules.js";
import type { PotOptions } from "../pot-rules.js";
import type { RaceBoard, TurnMove } from "../turns.js";
import { DealerPresenter } from "./dealer-presenter.js";
import { describeEdge, describeOdds, minutesToGoal } from "./describe-odds.js";
import { PotPresenter } from "./pot-presenter.js";
import { stepsOf } from "./steps.js";

type PotUi = GameUi<PotOptions, RaceBoard, unknown, TurnMove>;
type DealerUi = GameUi<HouseOptions, DealerBoard, unknown, DealerMove>;

export function uiFor(recipe: RaceRecipe, ref: GameRef): PotUi | DealerUi {
  const { dice, goal, bust } = recipe;
  const shared = { emblem: { sides: dice.sides, face: bust?.face ?? dice.sides }, steps: () => stepsOf(recipe) };
  if (dealerTotalOf(recipe)) {
    return {
      ...shared,
      presets: { short: { rounds: 5 } },
      minutes: ({ seats, options }) => options.rounds * minutesToGoal(recipe, seats),
      advice: () => [describeEdge(recipe)].flatMap(({ text, warning }) => (warning ? text : [])),
      // The dealer's dice land after the last seat's.
      revealMs: ({ turn, bets }) => (turn === bets.length ? 1100 : 600),
      presenter: (controls) => new DealerPresenter(recipe, controls),
    } satisfies DealerUi;
  }
  return {
    ...shared,
    // A traditional goal makes a long game for a tavern. A GM's own is offered as it was written.
    presets: "first" in goal && !ref.recipe ? { short: { goal: Math.ceil(goal.first / 2) } } : {},
    minutes: ({ seats, options }) => minutesToGoal(recipe, seats, options.goal),
    revealMs: () => 600,
    presenter: () => new PotPresenter(recipe),
  } satisfies PotUi;
}

export { tutorFor } from "../npc/tutor.js";
export { describeOdds };
