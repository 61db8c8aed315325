import type { Random, Strategy } from "../../../engine/contracts/strategy.js";
import { canPay } from "../../../engine/money.js";
import { riskAppetite, type NpcProfile } from "../../../npc/profile.js";
import { best } from "../../../util/lists.js";
import {
  DICE,
  DRAGON_DIE,
  GAMBLE,
  handOf,
  mayDouble,
  PLAIN,
  seatsIn,
  totalOf,
  type Choice,
  type Die,
  type DragonsBoard,
  type DragonsOptions,
  type DragonsView,
} from "../board.js";
import { probabilityOf, oddsOfDie } from "../odds.js";
import type { DragonsMove } from "../rules.js";
import { noviceBets, noviceDie } from "./novice.js";
import { evenShare, fullWorth, gainOfBet, gainOfReroll, likelyBettors } from "./expected-gain.js";

/** The most that a regular adds at random to a die's chance, so that every die is seen at the table. */
const WHIM = 0.5;
/** How much likelier the Gamble looks to a reckless regular, and less likely to a cautious one. */
const THRILL = 0.1;
/** The stakes that a reckless seat will lose on average to stay in, and that a cautious one must gain. */
const NERVE = 0.25;

function chooseDie(view: DragonsView, profile: NpcProfile, random: Random): Die {
  const mayGamble = canPay(view, 2 * view.stake);
  // The Gamble stays in most often and can win the pot twice over. A purse too light for it cannot double either.
  if (profile.skill === "master") return mayGamble ? GAMBLE : PLAIN;
  const dice = DICE.filter((die) => die !== GAMBLE || mayGamble);
  if (profile.skill === "novice") return noviceDie(view, dice, riskAppetite(profile), random);
  return best(
    dice,
    (die) => probabilityOf(oddsOfDie(die)) + WHIM * random() + (die === GAMBLE ? THRILL * riskAppetite(profile) : 0),
  );
}

function bets(view: DragonsView, profile: NpcProfile): boolean {
  if (profile.skill === "novice") return noviceBets(view, riskAppetite(profile));
  const gain =
    profile.skill === "master"
      ? gainOfBet(view, view.viewer, likelyBettors(view), fullWorth)
      : gainOfBet(view, view.viewer, seatsIn(view.board), evenShare);
  return gain + NERVE * riskAppetite(profile) * view.stake >= 0;
}

function chooseWager(view: DragonsView, profile: NpcProfile): "bet" | "double" | "fold" {
  const { board, viewer, stake } = view;
  // The second stake wins another ten times in twelve.
  if (mayDouble(handOf(board, viewer)) && canPay(view, 2 * stake)) return "double";
  return stake === 0 || (canPay(view, stake) && bets(view, profile)) ? "bet" : "fold";
}

function rerolls(view: DragonsView, { skill }: NpcProfile): boolean {
  if (skill === "novice") return totalOf(handOf(view.board, view.viewer)) < DRAGON_DIE;
  return gainOfReroll(view, skill === "master" ? fullWorth : evenShare) > 0;
}

export const dragonsGambitStrategy: Strategy<DragonsOptions, DragonsBoard, Choice, DragonsMove> = {
  choose(view, profile, random) {
    if (view.board.step === "choose") return { type: "choose", die: chooseDie(view, profile, random) };
    if (view.board.step === "bet") return { type: chooseWager(view, profile) };
    return { type: rerolls(view, profile) ? "reroll" : "accept" };
  },
};
