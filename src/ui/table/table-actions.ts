/** The table window's `actions` that need only its table. Most send one command to the host. */
import * as v from "valibot";
import { payLeaders } from "../../engine/endings.js";
import { newId, session } from "../../foundry/session.js";
import { toggleOdds } from "../../foundry/settings/odds.js";
import { notify } from "../../foundry/text/messages.js";
import { GM_ENDINGS, phaseOf, type Table } from "../../table/model/table.js";
import type { SeatRequest } from "../../table/net/protocol.js";
import { confirmed } from "../framework/confirm.js";
import type { ClickAction } from "../framework/handlers.js";
import { showCompetition } from "../framework/navigation.js";
import { inMatch, request, sitDown } from "../framework/requests.js";
import { lend } from "../shared/player-summary.js";
import { requestRematch } from "../shared/rematch-request.js";
import { clearTable } from "../shared/table-requests.js";
import { payoutText } from "./context/payout-text.js";
import { rollForPlayer, toggleOwnDice } from "./own-dice.js";
import { changeCheckModifier } from "./roleplay/check-modifiers.js";
import { openTavernMemory } from "../tavern-memory/memory-window.js";
import { accuse, answerPledgeOffer, giveVerdict, handOverItems, setAim } from "./roleplay/roleplay-actions.js";

type TableAction = ClickAction<{ readonly table: Table; closePanel(): void }>;

/** `value` is the button's `data-value`, such as a seat's id, a user's id or an ending. */
function tableAction(run: (table: Table, value: string, button: HTMLElement) => unknown): TableAction {
  return async function (_event, button) {
    await run(this.table, button.dataset.value ?? "", button);
  };
}

/** An action in the side panel whose outcome is on the board, which the panel would cover. */
function panelAction(run: (table: Table, value: string) => unknown): TableAction {
  return async function (_event, button) {
    this.closePanel();
    await run(this.table, button.dataset.value ?? "");
  };
}

const indexOf = (table: Table, seat: string): number => table.seats.findIndex(({ id }) => id === seat);

export async function dealOrAsk(table: Table): Promise<void> {
  if (table.sideshow.offers.length > 0 && !(await confirmed("TAVERN.Confirm.Offers"))) return;
  await request({ type: "deal", ...inMatch(table) });
}

async function leave(table: Table, seat: string): Promise<void> {
  if (phaseOf(table) === "playing" && !(await confirmed("TAVERN.Confirm.Quit"))) return;
  await request({ type: "leave", ...inMatch(table), seat });
}

function nudge(table: Table, id: string): void {
  const seat = indexOf(table, id);
  session().client.nudge(table, seat);
  notify("info", { key: "TAVERN.Notice.Nudging", args: { seat } }, table);
}

async function endEarly(table: Table, how: string): Promise<void> {
  const ending = v.parse(v.picklist(GM_ENDINGS), how);
  const args = ending === "leader" && table.match ? { outcome: payoutText(table, payLeaders(table.match)) } : undefined;
  if (await confirmed(`TAVERN.Confirm.${ending}`, args)) await request({ type: "end", ...inMatch(table), ending });
}

export function seatAtTable(table: Table, seat: SeatRequest | undefined): void {
  if (seat) void request({ type: "sit", ...inMatch(table), seat });
}

export const TABLE_ACTIONS: Record<string, TableAction> = {
  sit: tableAction(sitDown),
  seatPlayer: tableAction((table, user) => seatAtTable(table, { kind: "player", id: newId(), user })),
  lend: tableAction(({ tavern, money }, user, button) => {
    const amount = Number(button.dataset.amount);
    return tavern ? openTavernMemory(tavern.id, { user, amount }) : lend(user, amount, money);
  }),
  deal: tableAction(dealOrAsk),
  leave: tableAction(leave),

  pause: tableAction((table) => request({ type: "pause", ...inMatch(table), paused: true })),
  resume: tableAction((table) => request({ type: "pause", ...inMatch(table), paused: false })),
  standIn: tableAction((table, seat) => request({ type: "standIn", ...inMatch(table), seat, on: true })),
  takeBack: tableAction((table, seat) => request({ type: "standIn", ...inMatch(table), seat, on: false })),
  stepAway: panelAction((table, seat) => request({ type: "standIn", ...inMatch(table), seat, on: true })),
  quit: panelAction(leave),
  peek: panelAction((table) => session().client.peek(table, !session().client.isPeeking(table))),
  toggleOdds: tableAction((_table, user) => toggleOdds(user)),
  toggleOwnDice: tableAction(toggleOwnDice),
  rollForPlayer: tableAction(rollForPlayer),
  actFor: panelAction((table, seat) => session().client.actFor(table, indexOf(table, seat))),
  stopActing: tableAction((table) => session().client.actFor(table, undefined)),
  nudge: tableAction(nudge),
  endEarly: panelAction(endEarly),

  cheat: tableAction((table, used) => request({ type: "cheat", ...inMatch(table), used: Number(used) })),
  readFace: tableAction((table) => request({ type: "read", ...inMatch(table) })),
  accuse: panelAction(accuse),
  changeCheckModifier: tableAction(changeCheckModifier),
  verdict: tableAction(giveVerdict),
  withdrawBet: tableAction((table, backs) => request({ type: "bet", ...inMatch(table), backs, amount: 0 })),
  approvePledge: tableAction((table, user, button) => answerPledgeOffer(table, user, button.dataset, true)),
  refusePledge: tableAction((table, user, button) => answerPledgeOffer(table, user, button.dataset, false)),
  handOver: tableAction(handOverItems),

  playAs: panelAction((table, seat) => request({ type: "direct", table: table.id, seat, plays: true })),
  handBack: tableAction((table, seat) => request({ type: "direct", table: table.id, seat, plays: false })),
  setAim: tableAction(setAim),
  removePledge: tableAction((table, id) => request({ type: "removePledge", ...inMatch(table), id })),

  rematch: tableAction(requestRematch),
  stopPlayOn: tableAction((table) => request({ type: "playOn", table: table.id, games: null, loss: null })),
  reopenSeating: tableAction((table) => request({ type: "regather", ...inMatch(table) })),
  standings: tableAction(({ fixture }) => fixture && showCompetition(fixture.competition)),
  clearTable: tableAction((table) => clearTable(table.id)),
};
