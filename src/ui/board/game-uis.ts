/** How each game is drawn and taught, with the standard board for whatever a game leaves out. */
import type { GameUi } from "../../engine/contracts/game-ui.js";
import type { Game } from "../../engine/contracts/game.js";
import type { GameRef, Recipe } from "../../engine/contracts/recipe.js";
import type { Tutor } from "../../engine/contracts/strategy.js";
import { gameOf } from "../../engine/registry.js";
import { templatePath } from "../../foundry/text/templates.js";
import { StandardBoard } from "./standard-board.js";

/** A sentence about a recipe's chances. A warning says that the game is unfair or pointless. */
export interface OddsLine {
  text: string;
  warning: boolean;
}

/** What `ui/index.ts` exports. A family's works from the recipe, and `ref` finds that recipe's words. */
interface UiModule extends Pick<Game, "ui" | "tutor"> {
  uiFor?(recipe: Recipe, ref: GameRef): GameUi;
  tutorFor?(recipe: Recipe): Tutor | undefined;
  describeOdds?(recipe: Recipe): OddsLine[];
}

/** The built-in games' windows and tutors. They are found by folder, so that none loads before the first window. */
const BUILT_IN = import.meta.glob<UiModule>("../../games/*/ui/index.ts", { eager: true });

function builtIn({ id, recipe }: Game): UiModule | undefined {
  const module = BUILT_IN[`../../games/${recipe?.family ?? id}/ui/index.ts`];
  // Another module's game may have the id of a family.
  return recipe || module?.ui ? module : undefined;
}

export function uiFor(ref: GameRef): GameUi & { template: string } {
  const game = gameOf(ref);
  const own = builtIn(game);
  const ui = (game.recipe ? own?.uiFor?.(game.recipe, ref) : (own ?? game).ui) ?? {};
  const ownTemplate = `games/${game.recipe?.family ?? game.id}`;
  return {
    emblem: { sides: 6, face: 5 },
    presets: {},
    presenter: () => new StandardBoard(),
    ...ui,
    template: ui.template ?? templatePath(own && ui.presenter ? ownTemplate : "board/standard"),
  };
}

export function exampleTemplateFor(ref: GameRef): string | undefined {
  return !ref.recipe && builtIn(gameOf(ref)) ? templatePath(`examples/${ref.game}`) : undefined;
}

export function tutorFor(ref: GameRef): Tutor | undefined {
  const game = gameOf(ref);
  const own = builtIn(game);
  return game.recipe ? own?.tutorFor?.(game.recipe) : (own ?? game).tutor;
}

/** The first call for a recipe may have to solve it. */
export function describeOdds(recipe: Recipe): OddsLine[] {
  return builtIn(gameOf({ game: recipe.id, recipe }))?.describeOdds?.(recipe) ?? [];
}
