import type { Strategy } from "../../../engine/contracts/strategy.js";
import { riskAppetite } from "../../../npc/profile.js";
import { at, best } from "../../../util/lists.js";
import type { DrakesBoard, DrakesOptions, DrakesView } from "../board.js";
import { totalAfter } from "../hands.js";
import type { DrakesMove } from "../moves.js";
import { customaryBuyIn, SIGNS, type Wager } from "../wagers.js";
import { declaration } from "./declaration.js";
import { noviceMove } from "./novice.js";
import { valueOfRoll, SAFE, type Offer } from "./solve-hand.js";
import { moveValues } from "./move-values.js";

/** How far a temperament overrates or underrates one more card, and makes light or much of a die's cost. */
const CARD_BIAS = 0.2;
const COST_BIAS = 0.3;
/** Nobody risks a hand that is at least this good, whatever their temperament. */
const SAFE_ENOUGH = 0.9;
/** With fewer pieces than this, the race to ten can wait. */
const RACE_FROM = 2;

/** Points that are played for with no buy-in are valued as the customary one. */
function withCustomaryPot(view: DrakesView): DrakesView {
  return view.stake > 0 ? view : { ...view, pot: view.pot + view.seats * customaryBuyIn(view.options.value) };
}

export const drakesGambitStrategy: Strategy<DrakesOptions, DrakesBoard, Wager[], DrakesMove> = {
  choose(seen, profile) {
    const view = profile.playsForPoints ? withCustomaryPot(seen) : seen;
    const { step, hands } = view.board;
    const { total, pieces } = at(hands, view.viewer);
    const boldness = riskAppetite(profile);
    if (step.kind === "declare") return { type: "declare", wagers: declaration(view, profile.skill) };
    if (profile.skill === "novice") return noviceMove(view, boldness);

    // Many choices need no thought: while no card can bust, the next one is free.
    if (total <= SAFE) {
      if (step.kind === "wagerOrPass" && pieces.length < RACE_FROM) return { type: "pass" };
      const isOpen = hands.some((hand, seat) => seat !== view.viewer && hand.state === "playing");
      if (step.kind === "drawOrStand" && (isOpen || total === 0)) return { type: "draw" };
    }

    const { offers, ifStanding, ifDrawing, ifEnding } = moveValues(view, profile.skill === "master");
    if (step.kind === "sign") {
      return { type: "sign", mode: best(SIGNS, (sign) => ifEnding(totalAfter(total, step.face, sign), 1)) };
    }
    if (step.kind === "drawOrStand") {
      const bias = ifStanding() < SAFE_ENOUGH ? CARD_BIAS * boldness : 0;
      return { type: ifDrawing() * (1 + bias) > ifStanding() ? "draw" : "stand" };
    }
    const chosen = best([null, ...offers], (offer: Offer | null) =>
      offer
        ? valueOfRoll(offer, total, (reached) => ifEnding(reached, 1)) - offer.cost * (1 - COST_BIAS * boldness)
        : ifEnding(total, 0),
    );
    return chosen ? { type: "wager", die: chosen.die, mode: chosen.mode } : { type: "pass" };
  },
};
