import type { Chart, GameUi } from "../../../engine/contracts/game-ui.js";
import type { Terms } from "../../../engine/state.js";
import { dieFace } from "../../../foundry/text/messages.js";
import { formatNumber } from "../../../foundry/text/numbers.js";
import { DICE, DRAGON_DIE, type Choice, type DragonsBoard, type DragonsOptions } from "../board.js";
import { worstHouseCost } from "../house-cost.js";
import { oddsOfDie } from "../odds.js";
import type { DragonsMove } from "../rules.js";
import type { DragonsContext } from "./context.js";
import { presentSeats, presentStage, shownRound } from "./present-board.js";
import { presentControls, promptOf, summaryOf } from "./present-controls.js";
import { dragonsText, percent, POWERS } from "./text.js";

function advice({ seats, stake, options }: Terms<DragonsOptions>, money: (amount: number) => string): string[] {
  const coin = Math.round(stake * worstHouseCost(seats, options));
  return coin > 0 ? [dragonsText("Advice", { seats: formatNumber(seats), coin: money(coin) })] : [];
}

function chart(): Chart {
  return {
    heads: (["Die", "Name", "Powers", "Chance"] as const).map((head) => dragonsText(`Chart.${head}`)),
    rows: DICE.map((die) => ({
      dice: [dieFace(die, die)],
      cells: [
        dragonsText(`Die.${die}`),
        POWERS[die].map((power) => dragonsText(`Power.${power}.Name`)).join(", ") || dragonsText("Table.NoPowers"),
        percent(oddsOfDie(die)),
      ],
    })),
  };
}

export const ui: GameUi<DragonsOptions, DragonsBoard, Choice, DragonsMove> = {
  emblem: { sides: DRAGON_DIE, face: DRAGON_DIE },
  presets: { short: { dragonKeepsPot: true, tablePays: true } },
  // About half of the seats go out in each round, and a fuller round takes longer.
  minutes: ({ seats, options }) => (options.dragonKeepsPot ? 0.8 : 1) * (1 + 0.35 * seats),
  upkeep: { stakes: 3, caution: "TAVERN.dragons-gambit.Caution" },
  advice,
  chart,
  revealMs: () => 1400,
  presenter: () => ({
    present: (props): DragonsContext => ({
      round: shownRound(props),
      seats: presentSeats(props),
      stage: presentStage(props),
      controls: presentControls(props),
    }),
    prompt: promptOf,
    summary: summaryOf,
  }),
};

export { dragonsGambitTutor as tutor } from "../npc/tutor.js";
