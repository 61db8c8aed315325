import type { BoardProps, Presenter, Segment } from "../../../engine/contracts/game-ui.js";
import type { RaceRecipe } from "../../../engine/contracts/recipe.js";
import type { GameEvent } from "../../../engine/message.js";
import { joinPhrases } from "../../../foundry/text/messages.js";
import { formatNumber } from "../../../foundry/text/numbers.js";
import { scoreSummary } from "../../../ui/board/score-summary.js";
import { at, sum } from "../../../util/lists.js";
import { goalOf } from "../chances.js";
import type { PotOptions } from "../pot-rules.js";
import { turnPoints, type RaceBoard, type TurnMove } from "../turns.js";
import type { RaceContext, SeatContext } from "./context.js";
import { presentHand, totalText, turnButtons, turnPrompt } from "./present-turn.js";

type PotProps = BoardProps<PotOptions, RaceBoard, unknown, TurnMove>;

/** The seat whose dice are on the table: the one in play once it has rolled, and until then the one before. */
function shownSeat({ view: { board, seats } }: PotProps): number {
  const before = (board.turn + seats - 1) % seats;
  return turnPoints(board) === 0 && at(board.turns, before).end ? before : board.turn;
}

function stopping({ view: { board, options, seats } }: PotProps): "Win" | "Lose" | undefined {
  const total = at(board.banked, board.turn) + turnPoints(board);
  if (options.goal) return total >= options.goal ? "Win" : undefined;
  const toBeat = Math.max(...board.banked);
  if (total < toBeat) return "Lose";
  return total > toBeat && board.turn === seats - 1 ? "Win" : undefined;
}

function presentSeats({ seats, view: { board, options } }: PotProps): SeatContext[] {
  const { goal } = options;
  return seats.map((card) => {
    if (!goal) return { ...card, score: totalText(board, card.index) };
    const banked = at(board.banked, card.index);
    const atRisk = card.index === board.turn ? turnPoints(board) : 0;
    const percent = (points: number): number => Math.min(100, (100 * points) / goal);
    return {
      ...card,
      score: formatNumber(banked),
      track: { banked: percent(banked), reach: percent(banked + atRisk) },
    };
  });
}

function firstCaption(props: PotProps, goal: number): GameEvent {
  const { board } = props.view;
  const seat = shownSeat(props);
  const { dice, end } = at(board.turns, seat);
  if (dice.length === 0) return { key: "TAVERN.race.Caption.First", args: { goal } };
  const points = sum(dice);
  if (!end) return { key: "TAVERN.race.Caption.AtRisk", args: { total: at(board.banked, seat) + points, goal } };
  return { key: `TAVERN.race.Caption.${end === "over" ? "bust" : end}`, args: { seat, points } };
}

function nearestCaption({ view: { board, wait } }: PotProps, goal: number): GameEvent {
  const points = Math.max(...board.banked);
  if (points === 0 || wait.kind === "over") return { key: "TAVERN.race.Caption.Nearest", args: { goal } };
  return { key: "TAVERN.race.Caption.ToBeat", args: { seat: board.banked.indexOf(points), points, goal } };
}

export class PotPresenter implements Presenter<PotOptions, RaceBoard, unknown, TurnMove> {
  readonly #recipe: RaceRecipe;

  constructor(recipe: RaceRecipe) {
    this.#recipe = recipe;
  }

  present(props: PotProps): RaceContext {
    const { options, viewer, wait } = props.view;
    return {
      seats: presentSeats(props),
      hands: [presentHand(this.#recipe, props, shownSeat(props))],
      caption: props.phrase(
        options.goal ? firstCaption(props, options.goal) : nearestCaption(props, goalOf(this.#recipe)),
      ),
      buttons: turnButtons(this.#recipe, props, stopping(props)),
      againstDealer: false,
      seated: viewer !== "onlooker" && wait.kind !== "over",
    };
  }

  prompt(props: PotProps): Segment[] | undefined {
    if (props.moves.length === 0) return undefined;
    const outcome = props.moves.length > 1 && stopping(props);
    return outcome ? props.phrase({ key: `TAVERN.race.Prompt.${outcome}` }) : turnPrompt(this.#recipe, props);
  }

  summary(props: PotProps): Segment[] {
    const { goal } = props.view.options;
    const aim = props.phrase({
      key: `TAVERN.race.Table.${goal ? "First" : "Nearest"}`,
      args: { goal: goal ?? goalOf(this.#recipe) },
    });
    return joinPhrases([aim, scoreSummary(props, formatNumber)]);
  }
}
