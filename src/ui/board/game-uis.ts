/** How each game is drawn and taught, with the standard board for whatever a game leaves out. */
import type { GameUi } from "../../engine/contracts/game-ui.js";
import type { Tutor } from "../../engine/contracts/strategy.js";
import type { Game } from "../../engine/contracts/game.js";
import { gameOf } from "../../engine/registry.js";
import { templatePath } from "../../foundry/text/templates.js";
import { StandardBoard } from "./standard-board.js";

/** The built-in games' windows and tutors. They are found by folder, so that none loads before the first window. */
const BUILT_IN = import.meta.glob<Pick<Game, "ui" | "tutor">>("../../games/*/ui/index.ts", { eager: true });

function builtIn(gameId: string): Pick<Game, "ui" | "tutor"> | undefined {
  return BUILT_IN[`../../games/${gameId}/ui/index.ts`];
}

export function uiFor(gameId: string): GameUi & { template: string } {
  const own = builtIn(gameId);
  const { ui = {} } = own ?? gameOf({ game: gameId });
  return {
    emblem: { sides: 6, face: 5 },
    presets: {},
    presenter: () => new StandardBoard(),
    ...ui,
    template: ui.template ?? templatePath(own && ui.presenter ? `games/${gameId}` : "board/standard"),
  };
}

export function exampleTemplateFor(gameId: string): string | undefined {
  return builtIn(gameId) && templatePath(`examples/${gameId}`);
}

export function tutorFor(gameId: string): Tutor | undefined {
  return (builtIn(gameId) ?? gameOf({ game: gameId })).tutor;
}
