import type { GameUi } from "../../../engine/contracts/game-ui.js";
import type { RefereedRecipe } from "../../../engine/contracts/recipe.js";
import type { Options } from "../../../engine/options.js";
import { sentence } from "../../../foundry/text/messages.js";
import type { RefereedBoard, RefereedMove } from "../rules.js";
import { RefereedPresenter } from "./presenter.js";

export { describeOdds } from "./describe-odds.js";

const STEPS = ["Pot", "Dice", "Winner", "Match", "Fold"] as const;

export function uiFor(recipe: RefereedRecipe): GameUi<Options, RefereedBoard, number[], RefereedMove> {
  const { count, sides } = recipe.dice;
  return {
    emblem: { sides, face: Math.min(3, sides) },
    presets: {},
    steps: () => STEPS.map((step) => sentence({ key: `TAVERN.refereed.Step.${step}`, args: { count, sides } })),
    presenter: (controls) => new RefereedPresenter(recipe, controls),
  };
}
