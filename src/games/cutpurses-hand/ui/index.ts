import type { GameUi } from "../../../engine/contracts/game-ui.js";
import { localize } from "../../../foundry/text/localize.js";
import { LOOKS, NATURES } from "../coins.js";
import type { CutpurseBoard, CutpurseMove, CutpurseOptions } from "../rules.js";
import { flipDelayMs, natureName, percentChance } from "./present-coins.js";
import { CutpursePresenter } from "./presenter.js";

export const ui: GameUi<CutpurseOptions, CutpurseBoard, never, CutpurseMove> = {
  emblem: { sides: 4, face: 4 },
  nothingToPeekAt: true,
  presets: { short: { rounds: 1 } },
  // A turn takes about twenty seconds, with its reveal.
  minutes: ({ seats, options }) => (seats * options.rounds) / 3,
  advice: () => [localize("TAVERN.cutpurses-hand.Advice")],
  chart: () => ({
    heads: [localize("TAVERN.cutpurses-hand.Chart.Look"), ...NATURES.map(natureName)],
    rows: LOOKS.map((look) => ({
      cells: [localize(`TAVERN.cutpurses-hand.Chart.${look}`), ...NATURES.map((nature) => percentChance(look, nature))],
    })),
  }),
  revealMs: ({ haul }) => (haul ? flipDelayMs(haul, haul.taken.length) : 0),
  presenter: (controls) => new CutpursePresenter(controls),
};

export { cutpursesHandTutor as tutor } from "../npc/tutor.js";
