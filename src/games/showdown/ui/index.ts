import type { GameUi } from "../../../engine/contracts/game-ui.js";
import type { GameRef, ShowdownRecipe } from "../../../engine/contracts/recipe.js";
import type { Options } from "../../../engine/options.js";
import { best, facesOf } from "../../../util/lists.js";
import { dieStrength, type Hand } from "../hands.js";
import type { ShowdownBoard, ShowdownMove } from "../rules.js";
import { minutesOf, patternChart } from "./describe-odds.js";
import { ShowdownPresenter } from "./presenter.js";
import { stepsOf } from "./steps.js";

export function uiFor(recipe: ShowdownRecipe, ref: GameRef): GameUi<Options, ShowdownBoard, Hand, ShowdownMove> {
  const shown = { recipe, ref };
  const { sides } = recipe.dice;
  return {
    emblem: { sides, face: recipe.needs?.at(-1) ?? best(facesOf(sides), (face) => dieStrength(recipe, face)) },
    presets: { short: {} },
    minutes: ({ seats }) => minutesOf(recipe, seats),
    steps: () => stepsOf(shown),
    ...(recipe.rank === "patterns" && { chart: () => patternChart(shown) }),
    revealMs: () => 600,
    presenter: (controls) => new ShowdownPresenter(shown, controls),
  };
}

export { tutorFor } from "../npc/tutor.js";
export { describeOdds } from "./describe-odds.js";
