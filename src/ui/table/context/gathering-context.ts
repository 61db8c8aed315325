/** A table before its deal. */
import type { SeatCard } from "../../../engine/contracts/game-ui.js";
import { gameOf } from "../../../engine/registry.js";
import { gameDescription } from "../../../foundry/text/game-text.js";
import { localize } from "../../../foundry/text/localize.js";
import { sentence } from "../../../foundry/text/messages.js";
import { money } from "../../../foundry/text/money.js";
import { balanceOf } from "../../../foundry/wallets/balances.js";
import { holderOf } from "../../../money/holder.js";
import { hasRoom, seatOfUser, type Table } from "../../../table/model/table.js";
import { at } from "../../../util/lists.js";
import { uiFor } from "../../board/game-uis.js";
import type { SelectOption } from "../../framework/forms.js";
import { isDealerAt, mayClear } from "../../shared/awaited.js";
import { describeNpcPicker, type NpcPickerContext } from "../../shared/npc-picker.js";
import { describePlayer, type PlayerSummary } from "../../shared/player-summary.js";
import { unseatedRegulars } from "../../taverns/regulars.js";
import { mayPledge } from "../roleplay/side-stake-forms.js";

export interface GatheringContext {
  description: string;
  caution: string | false | undefined;
  seats: (SeatCard & { id: string; removable: boolean })[];
  /** `false` if the table is full or this user is seated. */
  sitting: { obstacle: string | undefined } | false;
  unseatedPlayers: PlayerSummary[] | false;
  npcPicker: NpcPickerContext | false;
  regulars: SelectOption[] | false;
  isDealer: boolean;
  canClear: boolean;
  canDeal: boolean;
}

/** Why this user cannot sit down, so that they learn it before they try. */
function obstacle(table: Table): string | undefined {
  const { purse, short, problem } = describePlayer(game.user, table);
  if (problem) return problem;
  const key = mayPledge(table) ? "TAVERN.Roleplay.Pledge.CannotAfford" : "TAVERN.Table.CannotAfford";
  if (short) return sentence({ key, args: { purse: purse ?? "", coin: table.stake } }, table);
  return purse === undefined && !game.user.isGM ? localize("TAVERN.Table.NoSheet") : undefined;
}

export function describeGathering(table: Table, cards: SeatCard[]): GatheringContext {
  const { isGM, id: me } = game.user;
  const isOpen = hasRoom(table);
  const unseated = game.users.filter((user) => user.active && !user.isGM && seatOfUser(table, user.id) === undefined);
  const { upkeep } = uiFor(table);
  return {
    description: gameDescription(table),
    caution: upkeep && table.stake > 0 && sentence({ key: upkeep.caution, args: { coin: table.stake } }, table),
    seats: cards.map((card) => {
      const seat = at(table.seats, card.index);
      const purse = card.mine || isGM ? (seat.purse ?? balanceOf(holderOf(seat), table.money)) : undefined;
      return {
        ...card,
        id: seat.id,
        purse: purse === undefined ? undefined : money(purse, seat.purse === null ? { money: table.money } : table),
        removable: !table.fixture && (card.mine || isGM || (seat.regular !== undefined && table.owner === me)),
      };
    }),
    sitting: isOpen && seatOfUser(table, me) === undefined && { obstacle: obstacle(table) },
    unseatedPlayers: isOpen && isGM && unseated.map((user) => describePlayer(user, table)),
    npcPicker: isOpen && isGM && describeNpcPicker(table.seats),
    regulars: isOpen && isDealerAt(table) && unseatedRegulars(table),
    isDealer: isDealerAt(table),
    canClear: mayClear(table),
    canDeal: table.seats.length >= gameOf(table).seats.min,
  };
}
