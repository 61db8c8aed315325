/** The parts of the board that every race has: a turn's dice, and the choice to roll on or stop. */
import type { BoardProps, Segment } from "../../../engine/contracts/game-ui.js";
import type { RaceRecipe } from "../../../engine/contracts/recipe.js";
import type { View } from "../../../engine/state.js";
import { localize } from "../../../foundry/text/localize.js";
import { dieFace } from "../../../foundry/text/messages.js";
import { formatNumber } from "../../../foundry/text/numbers.js";
import { at, sum } from "../../../util/lists.js";
import { chanceToLose, likelihoodOf } from "../npc/tutor.js";
import { turnPoints, type RaceBoard } from "../turns.js";
import type { ButtonContext, HandContext } from "./context.js";

type TurnProps = Pick<BoardProps, "moves" | "phrase"> & { view: View<object, RaceBoard> };

const MOST_EARLIER_DICE = 10;
const STAMPS = { bust: "Bust", wipe: "Wipe", over: "Over" } as const;

/** `seat` is the number of seats for the dealer. */
export function presentHand(recipe: RaceRecipe, { view, phrase }: TurnProps, seat: number, round = 0): HandContext {
  const { dice, end } = at(view.board.turns, seat);
  const faces = dice.map((face) => dieFace(recipe.dice.sides, face, view));
  const earlier = faces.slice(0, -recipe.dice.count);
  const points = formatNumber(sum(dice));
  const stamp = end && end !== "bank" && localize(`TAVERN.race.Table.${STAMPS[end]}`, { points });
  const dealer = seat === view.seats;
  return {
    id: [round, seat, dice.length].join("-"),
    owner: phrase(dealer ? { key: "TAVERN.Dealer" } : { key: "TAVERN.race.Table.Owner", args: { seat } }),
    earlier: earlier.slice(-MOST_EARLIER_DICE),
    cut: earlier.length > MOST_EARLIER_DICE,
    latest: faces.slice(-recipe.dice.count),
    points: dice.length > 0 && !stamp && points,
    stamp,
    dealer,
  };
}

/** A finished turn's total, for a race with one turn each. */
export function totalText({ turns, banked }: RaceBoard, seat: number): string {
  const { end } = at(turns, seat);
  if (!end) return "–";
  return end === "bank" ? formatNumber(at(banked, seat)) : localize("TAVERN.race.Table.Busted");
}

/** `stopping` is what it would do to stop now, where that is certain. A button is dim only if it cannot be the better. */
export function turnButtons(
  recipe: RaceRecipe,
  { view, moves }: TurnProps,
  stopping?: "Win" | "Lose",
): ButtonContext[] {
  const points = turnPoints(view.board);
  const risk = likelihoodOf(chanceToLose(recipe, points));
  const stop = "first" in recipe.goal ? "Bank" : "Stand";
  const mustRoll = points === 0 || stopping === "Lose" || (risk === 0 && !stopping);
  const mustStop = !mustRoll && (stopping === "Win" || risk === 100);
  return moves.map((move) => {
    const rolls = move.type === "roll";
    const label = rolls ? (points > 0 ? "RollAgain" : "Roll") : (`${stop}.${stopping ?? "Plain"}` as const);
    return {
      id: move.type,
      label: localize(`TAVERN.race.Table.${label === "Bank.Lose" ? "Bank.Plain" : label}`, {
        points: formatNumber(points),
      }),
      move: JSON.stringify(move),
      primary: rolls ? !mustStop : !mustRoll,
    };
  });
}

export function turnPrompt({ goal }: RaceRecipe, { view, phrase }: TurnProps): Segment[] {
  const points = turnPoints(view.board);
  if (points === 0) return phrase({ key: "TAVERN.race.Prompt.Roll" });
  return "first" in goal
    ? phrase({ key: "TAVERN.race.Prompt.RollOrBank" })
    : phrase({ key: "TAVERN.race.Prompt.RollOrStand", args: { points, goal: goal.nearest } });
}
