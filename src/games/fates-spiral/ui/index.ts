import * as v from "valibot";
import type { BoardProps, Chart, Controls, GameUi, Presenter, Segment } from "../../../engine/contracts/game-ui.js";
import type { KeyUnder } from "../../../engine/language-key.js";
import { localize } from "../../../foundry/text/localize.js";
import { dieFace, joinPhrases } from "../../../foundry/text/messages.js";
import { formatCount, formatNumber } from "../../../foundry/text/numbers.js";
import { scoreSummary } from "../../../ui/board/score-summary.js";
import { offer } from "../../../ui/board/standard-board.js";
import { at, D6_FACES, range } from "../../../util/lists.js";
import { banksToWin } from "../npc/tutor.js";
import {
  isTargetReached,
  KINGS_GAMBIT_POINTS,
  type SpiralBoard,
  type SpiralMove,
  type SpiralOptions,
} from "../rules.js";
import { diceAfter, idleDice, keepsOf, scoreKeep, without, type Keep, type ScoringRow } from "../scoring.js";
import type { ChoiceContext, SpiralContext } from "./context.js";

type SpiralProps = BoardProps<SpiralOptions, SpiralBoard, never, SpiralMove>;

const KEY_PREFIX = "TAVERN.fates-spiral.Table";

const CHART_ROWS: [KeyUnder<"TAVERN.fates-spiral.Chart">, number[]][] = [
  ["One", [1]],
  ["Five", [5]],
  ["Three", [4, 4, 4]],
  ["ThreeOnes", [1, 1, 1]],
  ["Four", [3, 3, 3, 3]],
  ["FiveAlike", [2, 2, 2, 2, 2]],
  ["Six", [6, 6, 6, 6, 6, 6]],
  ["Straight", D6_FACES],
  ["ThreePairs", [2, 2, 3, 3, 4, 4]],
  ["FullHouse", [3, 3, 3, 2, 2]],
];

const draftSchema = v.object({ throws: v.number(), positions: v.array(v.number()) });

type Draft = v.InferOutput<typeof draftSchema>;

function chart(): Chart {
  return {
    heads: (["Example", "Dice", "Points"] as const).map((head) => localize(`TAVERN.fates-spiral.Chart.${head}`)),
    rows: CHART_ROWS.map(([name, faces]) => ({
      dice: faces.map((face) => dieFace(6, face)),
      cells: [localize(`TAVERN.fates-spiral.Chart.${name}`), formatNumber(scoreKeep(faces)?.points ?? 0)],
    })),
  };
}

function describeRows(rows: ScoringRow[]): string {
  const described = rows.map(({ name, faces, points }) => {
    const row = localize(`${KEY_PREFIX}.Row.${name}`, {
      faces: faces.join("-"),
      count: formatNumber(faces.length),
      face: formatNumber(at(faces, 0)),
    });
    return rows.length > 1 ? `${row} (${formatNumber(points)})` : row;
  });
  return described.join(" + ");
}

/** The part of a pick that would score more than the whole of it, as 6-6-6 does within 6-6-6-2-2. */
function betterPart(keep: Keep): Keep | undefined {
  return keepsOf(keep.faces).find(({ points }) => points > keep.points);
}

/** Where in a roll these faces lie. */
function positionsOf(rolled: number[], faces: number[]): number[] {
  const left = [...faces];
  return range(rolled.length).filter((position) => {
    const index = left.indexOf(at(rolled, position));
    if (index >= 0) left.splice(index, 1);
    return index >= 0;
  });
}

class SpiralPresenter implements Presenter<SpiralOptions, SpiralBoard, never, SpiralMove> {
  #picked = { throws: 0, positions: new Set<number>() };

  constructor({ savedDraft }: Controls<SpiralMove>) {
    if (v.is(draftSchema, savedDraft)) this.#picked = { ...savedDraft, positions: new Set(savedDraft.positions) };
  }

  present(props: SpiralProps): SpiralContext {
    const { board, options, viewer, wait } = props.view;
    const picking = props.moves.some(({ type }) => type === "keep");
    const scoring = new Set(keepsOf(board.rolled).flatMap(({ faces }) => faces));
    const picked = this.#positions(board);
    const { lastTurn } = board;
    const race = options.lastRound ? "RaceWithLastRound" : "Race";
    return {
      seats: props.seats.map((card) => {
        const banked = at(board.banked, card.index);
        const atRisk = card.index === board.turn ? board.turnPoints : 0;
        const percent = (points: number): number => Math.min(100, Math.max(0, (100 * points) / options.target));
        return { ...card, score: formatNumber(banked), banked: percent(banked), reach: percent(banked + atRisk) };
      }),
      throws: board.throws,
      picking,
      rolled: board.rolled.map((face, position) => ({
        ...dieFace(6, face),
        position,
        picked: picking && picked.has(position),
        idle: lastTurn !== null || !scoring.has(face),
      })),
      aside: board.aside.map((faces) => faces.map((face) => dieFace(6, face))),
      bust: lastTurn?.end === "bust",
      caption: props.phrase(
        lastTurn
          ? { key: `${KEY_PREFIX}.${lastTurn.end}`, args: { seat: lastTurn.seat, points: lastTurn.points } }
          : {
              key: `${KEY_PREFIX}.${board.throws === 0 ? race : "AtRisk"}`,
              args: { points: board.turnPoints, target: options.target },
            },
      ),
      seated: viewer !== "onlooker" && wait.kind !== "over",
      roll: offer(props.moves, ({ type }) => type === "roll"),
      choice: picking && this.#presentChoice(props),
    };
  }

  prompt({ moves, phrase, view }: SpiralProps): Segment[] | undefined {
    const { board } = view;
    if (moves.length === 0) return undefined;
    if (isTargetReached(view)) {
      const points = Math.max(...board.banked) - at(board.banked, board.turn);
      return phrase({ key: "TAVERN.fates-spiral.Prompt.LastTurn", args: { points } });
    }
    if (moves.some(({ type }) => type === "roll")) return phrase({ key: "TAVERN.fates-spiral.Prompt.Roll" });
    const hasKeep = scoreKeep(this.#faces(board)) !== undefined && this.#faces(board).length > 0;
    return phrase({ key: `TAVERN.fates-spiral.Prompt.${hasKeep ? "RollOrBank" : "Pick"}` });
  }

  summary(props: SpiralProps): Segment[] {
    const { target, lastRound } = props.view.options;
    const goal = props.phrase({ key: `${KEY_PREFIX}.${lastRound ? "Target" : "Goal"}`, args: { target } });
    return joinPhrases([goal, scoreSummary(props, formatNumber)]);
  }

  draft(): Draft {
    return { throws: this.#picked.throws, positions: [...this.#picked.positions] };
  }

  pick(what: string, value: string, { view: { board } }: SpiralProps): void {
    const positions = this.#positions(board);
    if (what === "die" && !positions.delete(Number(value))) positions.add(Number(value));
    if (what === "best")
      this.#picked.positions = new Set(positionsOf(board.rolled, keepsOf(board.rolled)[0]?.faces ?? []));
  }

  #positions({ throws }: SpiralBoard): Set<number> {
    if (this.#picked.throws !== throws) this.#picked = { throws, positions: new Set() };
    return this.#picked.positions;
  }

  #faces(board: SpiralBoard): number[] {
    const positions = this.#positions(board);
    return board.rolled.filter((_, position) => positions.has(position));
  }

  #presentChoice(props: SpiralProps): ChoiceContext {
    const { board } = props.view;
    const faces = this.#faces(board);
    const keep = faces.length > 0 ? scoreKeep(faces) : undefined;
    const total = board.turnPoints + (keep?.points ?? 0);
    const then = (next: string): string | undefined =>
      offer(
        props.moves,
        (move) => move.type === "keep" && move.then === next && without(move.faces, faces)?.length === 0,
      );
    const better = keep && betterPart(keep);
    const warn = (key: KeyUnder<typeof KEY_PREFIX>, dice: number[], points = 0): Segment[] =>
      props.phrase({ key: `${KEY_PREFIX}.${key}`, args: { points }, dice: { sides: 6, faces: dice } });
    const wins = keep !== undefined && banksToWin(props.view, total);
    // A last turn that stops short of the best score loses for certain.
    const loses = (points: number): boolean =>
      isTargetReached(props.view) && at(board.banked, board.turn) + points < Math.max(...board.banked);
    const gambit = offer(props.moves, ({ type }) => type === "kingsGambit");
    const most = gambit ? board.turnPoints + KINGS_GAMBIT_POINTS : total;
    const rollLabel = formatCount(`${KEY_PREFIX}.RollDice`, diceAfter(board.rolled.length, faces.length));
    const bankLabel = localize(`${KEY_PREFIX}.${wins ? "BankAndWin" : loses(total) ? "BankAndLose" : "BankPoints"}`, {
      points: formatNumber(total),
    });
    const buttons = [
      { id: "roll-on", label: rollLabel, move: keep && then("roll"), primary: loses(most) },
      // King's Gambit also ends the turn, and always banks more.
      { id: "bank", label: bankLabel, move: keep && !gambit ? then("bank") : undefined, primary: !loses(most) },
      {
        id: "gambit",
        label: localize(`${KEY_PREFIX}.Gambit`, { points: formatNumber(most) }),
        move: gambit,
        primary: !loses(most),
      },
    ];
    return {
      preview: keep && { points: formatNumber(keep.points), rows: describeRows(keep.rows) },
      warning:
        (better && warn("FewerScoreMore", better.faces, better.points)) ||
        (faces.length > 0 && !keep && warn("DoesNotScore", idleDice(faces))),
      pickBest: keep?.points !== keepsOf(board.rolled)[0]?.points && { primary: !keep && !gambit },
      buttons: buttons.filter(({ move }) => move !== undefined),
    };
  }
}

export const ui: GameUi<SpiralOptions, SpiralBoard, never, SpiralMove> = {
  emblem: { sides: 6, face: 1 },
  presets: { short: { target: 2000, lastRound: true } },
  // The leader makes some 750 points in a turn of half a minute.
  minutes: ({ seats, options }) => (options.target / 750) * seats * 0.5,
  chart,
  revealMs: () => 600,
  presenter: (controls) => new SpiralPresenter(controls),
};

export { fatesSpiralTutor as tutor } from "../npc/tutor.js";
