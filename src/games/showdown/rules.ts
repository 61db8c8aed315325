/**
 * Showdown: the best hand takes the pot.
 *
 * Each seat in turn throws its dice, keeps some and throws the rest again, as often as the recipe allows. A round of
 * betting may follow, and then the hands are compared.
 */
import * as v from "valibot";
import type { GameDefinition } from "../../engine/contracts/game.js";
import type { ShowdownRecipe } from "../../engine/contracts/recipe.js";
import { refuse, type Message, type Refusal } from "../../engine/message.js";
import type { Options } from "../../engine/options.js";
import type { FamilyRules } from "../../engine/recipes/families.js";
import type { Match, OpenMatch, SeatView } from "../../engine/state.js";
import { moveParser } from "../../engine/validation/parse-move.js";
import { ascending, at, filled, range } from "../../util/lists.js";
import { wholeUpTo } from "../../util/schemas.js";
import { awardPots, bet, betsOpenTo, callOn, MAX_RAISES, seatsIn, type Betting } from "./betting.js";
import { contains, diceOf, nameOf, noHand, strengthOf, without, type Hand } from "./hands.js";
import { choiceIn, keepsOf, keptBy, type Choice } from "./keeps.js";

export interface ShowdownBoard extends Betting {
  /** The seat that is throwing. Once every hand stands, it is the number of seats. */
  turn: number;
  /** How many throws that seat has made. */
  throws: number;
  /** How many dice are about to be thrown. */
  rolling: number;
  /** What lies in the open. */
  hands: Hand[];
}

const moveSchema = v.variant("type", [
  v.object({ type: v.picklist(["roll", "check", "call", "raise", "fold"]) }),
  v.object({
    type: v.literal("keep"),
    faces: v.pipe(v.array(wholeUpTo(20, 1)), v.maxLength(6)),
    then: v.picklist(["roll", "stand"]),
  }),
]);

export type ShowdownMove = v.InferOutput<typeof moveSchema>;
export type ShowdownView = SeatView<Options, ShowdownBoard, Hand>;
export type ShowdownMatch = Match<Options, ShowdownBoard, Hand[]>;
export type ShowdownGame = GameDefinition<Options, ShowdownBoard, ShowdownMove, Hand[], Hand>;

const noHands = (seats: number): Hand[] => range(seats).map(() => ({ held: [], thrown: [] }));

/** It is empty while a hidden hand is on its way to its player. */
export function ownHand({ own, board, viewer }: ShowdownView): Hand {
  return own ?? at(board.hands, viewer);
}

export function keepMove({ aside }: Choice, kept: number[], then: "roll" | "stand"): ShowdownMove {
  return { type: "keep", faces: ascending(without(kept, aside)), then };
}

/** Only a hand that stands in the open counts, and a seat that has folded is below all others. */
export function scoresOf(recipe: ShowdownRecipe, { hands, turn, folded }: ShowdownBoard): number[] {
  return hands.map((hand, seat) =>
    folded.includes(seat) ? noHand(recipe) - 1 : strengthOf(recipe, seat < turn ? diceOf(hand) : []),
  );
}

function describeScore(recipe: ShowdownRecipe, { board }: OpenMatch<Options, ShowdownBoard>, seat: number): Message {
  const dice = diceOf(at(board.hands, seat));
  if (board.folded.includes(seat)) return { key: "TAVERN.showdown.Hand.folded" };
  if (dice.length === 0 || seat >= board.turn) return { key: "TAVERN.showdown.Hand.unseen" };
  const { kind, args } = nameOf(recipe, dice);
  return { key: `TAVERN.showdown.Hand.${kind}`, args };
}

function moves(recipe: ShowdownRecipe, view: ShowdownView): ShowdownMove[] {
  const { board, viewer, purses } = view;
  if (board.toAct.length > 0) return betsOpenTo(view, viewer, purses[viewer] ?? Infinity).map((type) => ({ type }));
  if (board.throws === 0) return [{ type: "roll" }];
  const hand = ownHand(view);
  if (hand.thrown.length === 0) return [];
  const choice = choiceIn(recipe, hand);
  const keeps = keepsOf(choice);
  // Every die stays in a hand that stands, whichever of them the move names.
  const stands = choice.mustRoll ? [] : [diceOf(hand), ...keeps];
  return [
    ...stands.map((kept) => keepMove(choice, kept, "stand")),
    ...keeps.map((kept) => keepMove(choice, kept, "roll")),
  ];
}

function validateMove(recipe: ShowdownRecipe, view: ShowdownView, move: ShowdownMove): Refusal | undefined {
  if (!moves(recipe, view).some(({ type }) => type === move.type))
    return refuse(`TAVERN.showdown.Refused.${move.type}`);
  if (move.type !== "keep") return undefined;
  const choice = choiceIn(recipe, ownHand(view));
  const kept = keptBy(choice, move.faces);
  const extra = kept.length - choice.fixed.length;
  if (!contains(diceOf(ownHand(view)), kept)) return refuse("TAVERN.showdown.Refused.NotRolled");
  if (choice.mustRoll && (extra > 0 || move.then === "stand")) return refuse("TAVERN.showdown.Refused.MustRoll");
  if (choice.mustKeep && extra === 0) return refuse("TAVERN.showdown.Refused.KeepOne");
  const isAllKept = move.then === "roll" && kept.length === recipe.dice.count;
  return isAllKept ? refuse("TAVERN.showdown.Refused.NothingToRoll") : undefined;
}

function show(recipe: ShowdownRecipe, match: ShowdownMatch, seat: number): void {
  const faces = diceOf(at(match.board.hands, seat));
  const { kind, args } = nameOf(recipe, faces);
  match.events.push({
    key: `TAVERN.showdown.Event.Has.${kind}`,
    args: { seat, ...args },
    dice: { sides: recipe.dice.sides, faces },
    highlight: true,
    linger: true,
  });
}

function compareIfDone(recipe: ShowdownRecipe, match: ShowdownMatch): void {
  const { board, secrets, seats } = match;
  if (board.turn < seats || board.toAct.length > 0) return;
  const stillIn = seatsIn(board);
  for (const seat of stillIn) {
    if (!secrets || stillIn.length === 1) break;
    board.hands[seat] = at(secrets, seat);
    show(recipe, match, seat);
  }
  match.secrets = null;
  awardPots(match, scoresOf(recipe, board));
}

function stand(recipe: ShowdownRecipe, match: ShowdownMatch): void {
  const { board, seats } = match;
  if (!recipe.hidden) show(recipe, match, board.turn);
  board.turn += 1;
  board.throws = 0;
  if (board.turn === seats) callOn(match, range(seats));
  compareIfDone(recipe, match);
}

function play(recipe: ShowdownRecipe, match: ShowdownMatch, seat: number, move: ShowdownMove): void {
  const { board } = match;
  if (move.type === "roll") {
    board.rolling = recipe.dice.count;
  } else if (move.type !== "keep") {
    bet(match, seat, move.type);
    compareIfDone(recipe, match);
  } else if (move.then === "stand") {
    if (recipe.hidden) match.events.push({ key: "TAVERN.showdown.Event.Stands", args: { seat } });
    stand(recipe, match);
  } else {
    const hands = match.secrets ?? board.hands;
    const held = keptBy(choiceIn(recipe, at(hands, seat)), move.faces);
    hands[seat] = { held, thrown: [] };
    board.rolling = recipe.dice.count - held.length;
  }
}

function roll(recipe: ShowdownRecipe, match: ShowdownMatch, faces: number[]): void {
  const { board, events } = match;
  const { sides } = recipe.dice;
  const seat = board.turn;
  const hand = at(recipe.hidden ? (match.secrets ??= noHands(match.seats)) : board.hands, seat);
  hand.thrown = faces;
  const args = { seat, count: faces.length };
  const throwKind = board.throws === 0 ? "First" : "Again";
  events.push(
    recipe.hidden
      ? { key: `TAVERN.showdown.Event.Hidden${throwKind}`, args }
      : { key: `TAVERN.showdown.Event.Open${throwKind}`, args, dice: { sides, faces } },
  );
  board.rolling = 0;
  board.throws += 1;
  if (board.throws === recipe.throws || keepsOf(choiceIn(recipe, hand)).length === 0) stand(recipe, match);
}

export function showdownRules(recipe: ShowdownRecipe): FamilyRules<ShowdownGame> {
  const raises = recipe.betting ? MAX_RAISES : 0;
  return {
    seats: { min: 2, max: 12 },
    mostLoss: ({ stake }) => stake * (1 + raises),
    parseMove: moveParser(moveSchema),
    setup: ({ seats, stake }, purses) => ({
      turn: 0,
      throws: 0,
      rolling: 0,
      hands: noHands(seats),
      caps: purses.map((purse) => Math.min(purse, raises * stake)),
      bets: filled(seats, 0),
      folded: [],
      raisers: [],
      toAct: [],
    }),
    waitingFor: ({ board: { rolling, turn, toAct } }) =>
      rolling > 0
        ? { kind: "dice", sides: filled(rolling, recipe.dice.sides), secret: recipe.hidden, seat: turn }
        : { kind: "moves", seats: [toAct[0] ?? turn] },
    scores: ({ board }) => scoresOf(recipe, board),
    describeScore: (match, seat) => describeScore(recipe, match, seat),
    isOut: ({ board }, seat) => board.folded.includes(seat),
    openBets: ({ board }) => board.bets,
    playerView: (hands, seat) => (diceOf(at(hands, seat)).length > 0 ? at(hands, seat) : null),
    moves: (view) => moves(recipe, view),
    validateMove: (view, move) => validateMove(recipe, view, move),
    play: (match, seat, move) => play(recipe, match, seat, move),
    roll: (match, faces) => roll(recipe, match, faces),
  };
}
