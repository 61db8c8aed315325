import type { GameUi } from "../../../engine/contracts/game-ui.js";
import type { GameRef, WagerRecipe } from "../../../engine/contracts/recipe.js";
import type { HouseOptions } from "../../../engine/recipes/house-rounds.js";
import { localize } from "../../../foundry/text/localize.js";
import { gainOf } from "../payouts.js";
import type { WagerBoard, WagerMove } from "../rules.js";
import { betChart, faceOf } from "./bet-text.js";
import { describeOdds } from "./describe-odds.js";
import { WagerPresenter } from "./presenter.js";

const ROUNDS_A_MINUTE = 6;

function steps({ dice }: WagerRecipe): string[] {
  return [
    localize("TAVERN.wager.Written.Bet"),
    localize("TAVERN.wager.Written.Throw", { count: String(dice.count), sides: String(dice.sides) }),
    ...(["Pay", "Rows", "Again"] as const).map((step) => localize(`TAVERN.wager.Written.${step}`)),
  ];
}

/** Whether rounding down leaves a winning bet of one stake with nothing. */
function winsNothing({ bets }: WagerRecipe, stake: number): boolean {
  return bets.some((bet) => bet.pays.some(({ odds: [win] }, row) => win > 0 && gainOf(bet, row + 1, stake) === 0));
}

export function uiFor(recipe: WagerRecipe, ref: GameRef): GameUi<HouseOptions, WagerBoard, never, WagerMove> {
  const { dice, bets } = recipe;
  return {
    emblem: { sides: dice.sides, face: bets.map(faceOf).find(Boolean) ?? Math.min(dice.sides, bets.length) },
    presets: { short: { rounds: 5 } },
    minutes: ({ options }) => options.rounds / ROUNDS_A_MINUTE,
    advice: ({ stake }, money) => [
      ...describeOdds(recipe).flatMap(({ text, warning }) => (warning ? text : [])),
      ...(winsNothing(recipe, stake) ? [localize("TAVERN.wager.WinsNothing", { coin: money(stake) })] : []),
    ],
    steps: () => steps(recipe),
    chart: () => betChart(recipe, ref),
    revealMs: () => 600,
    presenter: (controls) => new WagerPresenter(recipe, ref, controls),
  };
}

export { wagerTutor as tutorFor } from "../npc/tutor.js";
export { describeOdds };
