/** The `tg-gm-panel` partial: a GM's controls for pausing, hurrying or ending a match. */
import type { SeatCard } from "../../../engine/contracts/game-ui.js";
import { isChosen } from "../../../foundry/settings/chosen-users.js";
import { everyoneHasOdds, hasOdds } from "../../../foundry/settings/odds.js";
import { awaitedDice } from "../../../table/model/awaited-dice.js";
import { isRefereed } from "../../../table/model/refereed.js";
import { GM_ENDINGS, type Table } from "../../../table/model/table.js";
import { at } from "../../../util/lists.js";
import { tutorFor } from "../../board/game-uis.js";
import { describeTurnClock, type TurnClockContext } from "../../shared/turn-clock.js";

interface PlayerRow extends SeatCard {
  id: string;
  standIn: boolean;
  canNudge: boolean | undefined;
  canActFor: boolean;
  /** `false` when there is nothing to switch, because everyone has odds or the game has none. */
  odds: { user: string; on: boolean } | false;
  ownDice: { user: string; on: boolean };
}

export interface GmPanelContext {
  paused: boolean;
  clock: TurnClockContext | false;
  players: PlayerRow[];
  endings: readonly (typeof GM_ENDINGS)[number][];
}

export function describeGmPanel(table: Table, cards: SeatCard[]): GmPanelContext {
  const players = cards.flatMap((card) => {
    const { id, user, standIn } = at(table.seats, card.index);
    if (user === null) return [];
    const isAwaited = card.active && !card.mine && !standIn;
    const odds = !everyoneHasOdds() && tutorFor(table) !== undefined && { user, on: hasOdds(user) };
    const ownDice = { user, on: isChosen("ownDiceFor", user) };
    const canNudge = isAwaited && game.users.get(user)?.active;
    return { ...card, id, standIn, canNudge, canActFor: isAwaited && !awaitedDice(table), odds, ownDice };
  });
  // A refereed game has no turns to time, no leader, and no rules that an NPC could finish it by.
  if (isRefereed(table)) return { paused: table.paused, clock: false, players, endings: ["refund"] };
  return { paused: table.paused, clock: describeTurnClock(table.clock), players, endings: GM_ENDINGS };
}
