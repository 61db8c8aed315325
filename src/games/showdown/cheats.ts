/** Open dice can be loaded. Hidden ones can be glimpsed, and a raise on them can be read for a bluff. */
import type { BluffReading, CheatRules, Glimpse, LoadedThrow } from "../../engine/contracts/cheat-rules.js";
import type { ShowdownRecipe } from "../../engine/contracts/recipe.js";
import type { Options } from "../../engine/options.js";
import { eachThrow } from "../../engine/recipes/throws.js";
import { at, clockwise } from "../../util/lists.js";
import { betsOpenTo, seatsIn } from "./betting.js";
import { diceOf, strengthOf, type Hand } from "./hands.js";
import { choiceIn, keepsOf } from "./keeps.js";
import { shareAgainst, solverFor } from "./npc/solver.js";
import { outlookFor } from "./npc/strategy.js";
import { ownHand, scoresOf, type ShowdownBoard } from "./rules.js";

/** One die: whose cup it is in, its place there, and its face. */
export interface Seen {
  owner: number;
  die: number;
  face: number;
}

/** A cheat raises with at least this share against the hand that it has looked into, and gives up with as little. */
const SURE = 0.7;
const HOPELESS = 0.25;

function loadedThrow(recipe: ShowdownRecipe): LoadedThrow<Options, ShowdownBoard> {
  return {
    kind: "loaded",
    worth({ board }, seat, thrown) {
      const hand = { held: at(board.hands, seat).held, thrown };
      const { solve, shareAgainstReply } = solverFor(recipe);
      const { standing } = outlookFor(recipe, { board, scores: scoresOf(recipe, board) });
      // Of two throws that win or lose alike, the better hand is taken.
      const payoff = (strength: number): number => standing(strength) + shareAgainstReply(strength) / 1e6;
      const left = recipe.throws - board.throws - 1;
      const keeps = left > 0 ? keepsOf(choiceIn(recipe, hand)) : [];
      return Math.max(payoff(strengthOf(recipe, diceOf(hand))), ...keeps.map(solve(payoff, left)));
    },
  };
}

/** A hand's share against one that holds this face, and is otherwise as its dice might fall. */
function shareAgainstFace(recipe: ShowdownRecipe, strength: number, face: number): number {
  const { sides } = recipe.dice;
  const count = recipe.dice.count - 1;
  let share = 0;
  eachThrow({ count, sides }, (others, ways) => {
    share += ways * shareAgainst(strengthOf(recipe, [face, ...others]), 1)(strength);
  });
  return share / sides ** count;
}

function glimpse(recipe: ShowdownRecipe): Glimpse<Options, ShowdownBoard, Hand[], Hand, Seen> {
  return {
    kind: "glimpse",
    // Looks into the cup of the last to raise, or else of the nearest earlier rival whose hand stands.
    look({ board, secrets, seats }, seat, random, earlier) {
      if (!secrets || board.folded.includes(seat)) return undefined;
      const unseenOf = (owner: number): Seen[] =>
        diceOf(at(secrets, owner))
          .map((face, die) => ({ owner, die, face }))
          .filter(({ die }) => !earlier.some((one) => one.owner === owner && one.die === die));
      const other = [...clockwise(seats, seat), ...board.raisers].findLast(
        (rival) => rival !== seat && rival < board.turn && seatsIn(board).includes(rival) && unseenOf(rival).length > 0,
      );
      if (other === undefined) return undefined;
      const unseen = unseenOf(other);
      const seen = at(unseen, Math.floor(random() * unseen.length));
      const dice = { sides: recipe.dice.sides, faces: [seen.face] };
      return { seen, told: { key: "TAVERN.showdown.Cheat.Seen", args: { other }, dice } };
    },
    exploit(view, { owner, face }, honest) {
      const { board, viewer, purses } = view;
      if (board.toAct.length === 0 || board.folded.includes(owner)) return honest;
      const share = shareAgainstFace(recipe, strengthOf(recipe, diceOf(ownHand(view))), face);
      const open = betsOpenTo(view, viewer, purses[viewer] ?? Infinity);
      if (share <= HOPELESS) return { type: open.includes("check") ? "check" : "fold" };
      // One die says too little of a table of rivals.
      if (share ** (seatsIn(board).length - 1) < SURE) return honest;
      return { type: open.includes("raise") ? "raise" : at(open, 0) };
    },
  };
}

function bluffReading(recipe: ShowdownRecipe): BluffReading<Options, ShowdownBoard, Hand[]> {
  return {
    subject({ raisers, folded }, reader) {
      const seat = raisers.at(-1);
      return seat === undefined || seat === reader || folded.includes(reader)
        ? undefined
        : { seat, occasion: `raise by ${seat}` };
    },
    // A bluff is a raise on a hand that would lose to most others.
    isBluff({ board: { raisers }, secrets }) {
      const hand = secrets?.[raisers.at(-1) ?? -1];
      return hand !== undefined && solverFor(recipe).shareAgainstReply(strengthOf(recipe, diceOf(hand))) < 0.5;
    },
  };
}

export function cheatsFor(recipe: ShowdownRecipe): CheatRules<Options, ShowdownBoard, Hand[], Hand, Seen> {
  if (!recipe.hidden) return { cheat: loadedThrow(recipe) };
  return { cheat: glimpse(recipe), ...(recipe.betting && { tell: bluffReading(recipe) }) };
}
