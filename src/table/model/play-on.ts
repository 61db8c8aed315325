/** A table that the GM has told to play on, for a number of games or until the NPCs have lost an amount. */
import { gameOf, isBanked } from "../../engine/registry.js";
import { sum } from "../../util/lists.js";
import { tableLines } from "./table-lines.js";
import { MAX_PLAY_ON_GAMES, type PlayOn, type Table } from "./table.js";

/** The table's `playOn` with its present match counted. All that the NPCs have in the pot counts as lost. */
export function playOnProgress(table: Table): PlayOn | undefined {
  const { playOn, match, matchId } = table;
  if (!playOn || !match || playOn.after === matchId) return playOn;
  const lost = playOn.lost - sum(tableLines(table).map(({ user, net }) => (user === null ? net : 0)));
  return { ...playOn, played: playOn.played + Number(table.ending !== "refund"), lost, after: matchId };
}

/** Whether no player will sit in the next game. */
export function isNpcsAlone({ seats }: Table): boolean {
  return seats.every(({ user, after }) => user === null || after === "leave");
}

/** The NPCs and a house that pays winnings share what is left of the GM's bound evenly. */
function shareOf({ loss, lost }: PlayOn, { seats }: Table, terms: Table): number {
  const npcs = seats.filter(({ user }) => user === null).length;
  const payers = npcs + Number(isBanked(terms));
  // Without a player, nobody can take coin from the NPCs and the house.
  if (loss === null || payers === 0 || npcs === seats.length) return Infinity;
  return Math.floor(Math.max(0, loss - lost) / payers);
}

/** The most that each NPC, and the house, may lose in the table's present match. */
export function playOnLimit(table: Table): number {
  const { playOn, matchId } = table;
  return playOn && playOn.after !== matchId ? shareOf(playOn, table, table) : Infinity;
}

/** The bound that rules out another game on these terms, if one does. */
export function playOnBoundReached(table: Table, terms: Table = table): "games" | "loss" | undefined {
  const progress = playOnProgress(table);
  if (!progress) return undefined;
  // NPCs alone might never reach a loss.
  if (progress.played >= (progress.games ?? (isNpcsAlone(table) ? MAX_PLAY_ON_GAMES : Infinity))) return "games";
  const least = terms.stake > 0 ? terms.stake : Number(gameOf(terms).chargesForMoves ?? false);
  return shareOf(progress, table, terms) < least ? "loss" : undefined;
}
