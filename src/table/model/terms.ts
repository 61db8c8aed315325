/** Rules about a table's stake and purses, for both the host and the windows. */
import type { GameRef } from "../../engine/contracts/recipe.js";
import { refuse, type Refusal } from "../../engine/message.js";
import type { OptionSpec } from "../../engine/options.js";
import { gameOf, isBanked } from "../../engine/registry.js";
import { convertAmount, type Coinage } from "../../money/coinage.js";
import { tryRead } from "../../util/try-read.js";
import { playOnBoundReached } from "./play-on.js";
import { withProposedTerms } from "./proposal.js";
import { seatOfUser, type Table } from "./table.js";

export type GameTerms = Pick<Table, "game" | "recipe" | "stake" | "options">;

/** Whether each seat plays the house, round after round. Its stake is then the smallest bet. */
export function isHouseGame(ref: GameRef): boolean {
  const { pot, options } = gameOf(ref);
  return !pot && stakesOf(options.highestBet) !== undefined;
}

/** For an option that is an amount of coin: how many stakes a value of 0 stands for. */
export function stakesOf(spec: OptionSpec | undefined): number | undefined {
  return spec?.kind === "number" ? spec.stakes : undefined;
}

/** The names of a game's options that are amounts of coin. */
export function amountOptionsOf(ref: GameRef): string[] {
  const specs = gameOf(ref).options;
  return Object.keys(specs).filter((name) => stakesOf(specs[name]));
}

/** Whether this user may deal without being a GM. Whoever opens a house game has agreed to bank all who sit down. */
export function playerMayDeal(table: Table, user: string): boolean {
  return table.owner === user || (isHouseGame(table) && seatOfUser(table, user) !== undefined);
}

/** The default purse for a seat without coin of its own, enough for many matches at this stake. */
export function usualNpcPurse(stake: number): number {
  return Math.max(1000, stake * 20);
}

/** Whether real coin that is not the players' own can be won here, outside the bounds of a tavern. */
export function risksGMsCoin(table: Table): boolean {
  if (table.tavern) return false;
  const paysFromElsewhere = table.seats.some(({ user, purse }) => user === null || purse !== null);
  return table.money === "coin" && (paysFromElsewhere || isBanked(table));
}

/** Whether the players' votes are not enough for a rematch. A house game stays open until the GM clears it. */
export function rematchNeedsGM(table: Table): boolean {
  if (table.playOn) return playOnBoundReached(table, withProposedTerms(table)) !== undefined;
  return risksGMsCoin(table) && !isHouseGame(table);
}

/**
 * Why a player may not open a table on these terms, if they may not. `maxCoin` is the highest stake that the GM allows,
 * or `undefined` if players may open none. Terms on which the house pays winnings are refused for coin.
 */
export function playerTableRefusal(
  terms: GameTerms & Pick<Table, "money">,
  maxCoin: number | undefined,
): Refusal | undefined {
  if (maxCoin === undefined) return refuse("TAVERN.Refused.GMOnly");
  if (terms.stake > maxCoin) return refuse("TAVERN.Refused.PlayerStake", { maxCoin });
  return terms.money === "coin" && isBanked(terms) ? refuse("TAVERN.Refused.PlayerBanked") : undefined;
}

/** Why the game cannot be played with this table limit, or by NPCs who are given this purse, if it cannot. */
export function unplayableRefusal(
  terms: GameTerms,
  { limit, npcPurse }: { limit?: number | null | undefined; npcPurse?: number | undefined },
): Refusal | undefined {
  const { stake, options } = terms;
  if (stake === 0 && isHouseGame(terms)) return refuse("TAVERN.Refused.NoSmallestBet");
  const coin = Math.max(stake, tryRead(() => gameOf(terms).leastPurse?.({ stake, options })) ?? 0);
  if ((limit ?? Infinity) < coin)
    return refuse(coin > stake ? "TAVERN.Refused.LimitTooLow" : "TAVERN.Refused.Limit", { coin });
  return (npcPurse ?? Infinity) < coin ? refuse("TAVERN.Refused.NpcPurseTooLow", { coin }) : undefined;
}

/** The table with its amounts in the same coins of another coinage; `undefined` if that lacks them. */
export function convertTable(table: Table, before: Coinage, now: Coinage): Table | undefined {
  const { stake, limit, npcPurse, seats } = table;
  const specs = gameOf(table).options;
  const coinOptions = Object.entries(table.options).flatMap(([name, value]) =>
    stakesOf(specs[name]) ? { name, amount: Number(value) } : [],
  );
  const amounts = [
    stake,
    limit,
    npcPurse,
    ...seats.map(({ purse }) => purse),
    ...coinOptions.map(({ amount }) => amount),
  ];
  if (amounts.some((amount) => amount !== null && convertAmount(amount, before, now) === undefined)) return undefined;
  const convert = (amount: number): number => convertAmount(amount, before, now) ?? amount;
  return {
    ...table,
    stake: convert(stake),
    options: {
      ...table.options,
      ...Object.fromEntries(coinOptions.map(({ name, amount }) => [name, convert(amount)])),
    },
    limit: limit === null ? null : convert(limit),
    npcPurse: convert(npcPurse),
    seats: seats.map((seat) => ({ ...seat, purse: seat.purse === null ? null : convert(seat.purse) })),
  };
}

/** The most that a seat can lose at one match here, fines aside; `undefined` if only its purse limits that. */
export function mostLossAt(table: GameTerms & Pick<Table, "limit" | "seats">): number | undefined {
  const { stake, options, limit } = table;
  const game = gameOf(table);
  const seats = Math.max(game.seats.min, table.seats.length);
  const isFree = stake === 0 && !game.chargesForMoves;
  const byRules = isFree ? 0 : tryRead(() => game.mostLoss?.({ seats, stake, options }));
  const most = Math.min(byRules ?? Infinity, limit ?? Infinity);
  return Number.isSafeInteger(most) ? most : undefined;
}

/** Whether an NPC's actor pays from its own sheet: as the GM has said, or else if the sheet covers the stake. */
export function npcPaysFromSheet(
  { ownCoin }: { ownCoin?: boolean | undefined },
  { money, stake }: Pick<Table, "money" | "stake">,
  balance: () => number | undefined,
): boolean {
  return money === "coin" && (ownCoin ?? (balance() ?? -1) >= stake);
}
