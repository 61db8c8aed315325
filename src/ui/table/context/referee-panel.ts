/** The `tg-referee-panel` partial: at a refereed table, a GM chooses which seat to play, and names the winners. */
import type { Portrait } from "../../../engine/contracts/game-ui.js";
import { isRefusal } from "../../../engine/message.js";
import { nameWinners } from "../../../engine/name-winners.js";
import { gameOf } from "../../../engine/registry.js";
import { session } from "../../../foundry/session.js";
import { portrait } from "../../../foundry/text/table-terms.js";
import { isRefereed } from "../../../table/model/refereed.js";
import { phaseOf, type Table } from "../../../table/model/table.js";
import { inMatch, request } from "../../framework/requests.js";
import { payoutText } from "./payout-text.js";

interface SeatButton extends Portrait {
  index: number;
  label: string;
  pressed: boolean;
}

export interface RefereePanelContext {
  /** The GM's own seat, the NPCs', and those that players have handed over. Empty if there is none but their own. */
  played: SeatButton[];
  /** `payout` says what the ticked seats would get. */
  naming: { seats: SeatButton[]; payout: string | false } | false;
}

function seatButtons(table: Table, isPressed: (seat: number) => boolean): SeatButton[] {
  return table.seats.map((seat, index) => ({ ...portrait(seat), index, label: seat.name, pressed: isPressed(index) }));
}

function playedSeats(table: Table): SeatButton[] {
  const { client } = session();
  const { match, seats } = table;
  const played = seatButtons(table, (seat) => seat === client.seatPlayedAt(table)).filter(({ index, pressed }) => {
    const isGMs = seats[index]?.user === null || seats[index]?.standIn || index === client.seatAt(table) || pressed;
    return isGMs && match && !gameOf(table).isOut?.(match, index);
  });
  return played.every(({ index }) => index === client.seatAt(table)) ? [] : played;
}

function payoutTo(table: Table, winners: number[]): string | false {
  const ended = table.match && winners.length > 0 && nameWinners({ ...table.match, secrets: null }, winners);
  return ended && !isRefusal(ended) ? payoutText(table, ended) : false;
}

export class RefereePanel {
  /** The ticked seats, while the GM is naming the winners of this match. */
  #naming: { match: string; winners: number[] } | undefined;

  describe(table: Table): RefereePanelContext | false {
    if (this.#naming?.match !== table.matchId) this.#naming = undefined;
    if (!game.user.isGM || !isRefereed(table) || phaseOf(table) !== "playing" || table.sideshow.hearing) return false;
    const winners = this.#naming?.winners;
    return {
      played: playedSeats(table),
      naming: winners !== undefined && {
        seats: seatButtons(table, (seat) => winners.includes(seat)),
        payout: payoutTo(table, winners),
      },
    };
  }

  /** Carries out a button's `data-step`. `data-value` is a seat's index. */
  async press(table: Table, { step = "", value }: DOMStringMap): Promise<void> {
    const { client } = session();
    const seat = Number(value);
    const match = table.matchId;
    const ticked = this.#naming?.winners ?? [];
    switch (step) {
      case "play":
        return client.actFor(table, seat === client.seatAt(table) ? undefined : seat);
      case "name":
        this.#naming = { match, winners: [] };
        return;
      case "tick":
        this.#naming = {
          match,
          winners: ticked.includes(seat) ? ticked.filter((one) => one !== seat) : [...ticked, seat],
        };
        return;
      case "cancel":
        this.#naming = undefined;
        return;
      case "pay":
      case "house":
        await request({ type: "nameWinners", ...inMatch(table), winners: step === "pay" ? ticked : [] });
    }
  }
}
