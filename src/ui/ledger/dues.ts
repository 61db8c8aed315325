/** What the `tg-dues` partial shows and does, in the ledger and in a tavern's windows. */
import * as v from "valibot";
import type { Segment } from "../../engine/contracts/game-ui.js";
import { calendar } from "../../foundry/ports/calendar.js";
import { gameDate } from "../../foundry/text/game-date.js";
import { localize } from "../../foundry/text/localize.js";
import { phrase } from "../../foundry/text/messages.js";
import { formatCount } from "../../foundry/text/numbers.js";
import { holderOf } from "../../money/holder.js";
import type { Due, TavernLoan } from "../../table/ledger/ledger.js";
import { moneySchema, type Money } from "../../table/model/table.js";
import { isOverdue } from "../../table/tavern-memory/loan-terms.js";
import { confirmed } from "../framework/confirm.js";
import type { ClickAction } from "../framework/handlers.js";
import { request } from "../framework/requests.js";
import { isAnItem } from "./pledges.js";
import { dueKind, nameOf } from "./visible-entries.js";

export interface DueContext {
  receipt: string;
  money: Money;
  text: Segment[];
  /** When a tavern's loan is due. */
  when: string | undefined;
  isOverdue: boolean;
  canRepay: boolean;
  /** The language keys of the GM's two buttons. */
  settle: string;
  drop: string;
}

/** The wallet of a user's character, or their own if they have none. */
export function holderOfUser({ id, character }: User.Stored): string {
  return holderOf({ user: id, actor: character?.uuid ?? null });
}

function dueDate(loan: TavernLoan): string | undefined {
  if (loan.dueAt === null) return undefined;
  if (isOverdue(loan, calendar.now())) return localize("TAVERN.Ledger.Overdue", { date: gameDate(loan.dueAt) });
  const days = Math.round((loan.dueAt - calendar.now()) / calendar.secondsPerDay());
  return days === 0 ? localize("TAVERN.Ledger.DueToday") : formatCount("TAVERN.Ledger.DueIn", days);
}

export function describeDue(due: Due): DueContext {
  const { loan } = due;
  const kind = dueKind(due);
  const args = { seat: nameOf(due), other: loan?.lender.name ?? "", coin: Math.abs(due.amount) };
  return {
    receipt: due.receipt,
    money: due.money,
    text: phrase({ key: `TAVERN.Ledger.Due.${loan ? "tavernLoan" : kind}`, args }, { ...due, seats: [] }),
    when: loan && dueDate(loan),
    isOverdue: loan !== undefined && isOverdue(loan, calendar.now()),
    canRepay: loan !== undefined && due.holder === holderOfUser(game.user),
    settle: due.amount > 0 ? "TAVERN.Ledger.Pay" : "TAVERN.Ledger.Collect",
    drop: kind === "loan" ? "TAVERN.Ledger.Forgive" : "TAVERN.Ledger.WriteOff",
  };
}

function payment(type: "callIn" | "repay"): ClickAction<unknown> {
  return async (_event, { dataset: { id = "", money } }) => {
    await request({ type, receipt: id }, v.parse(moneySchema, money));
  };
}

/** For the `actions` of a window that shows the partial. */
export const DUE_ACTIONS = {
  callIn: payment("callIn"),
  repay: payment("repay"),
  async writeOff(_event, { dataset: { id = "" } }): Promise<void> {
    if (await confirmed("TAVERN.Confirm.WriteOff")) await request({ type: "writeOff", receipt: id });
  },
  async handOver(_event, { dataset: { id = "" } }): Promise<void> {
    await request({ type: "redeem", pledge: id, handOver: true });
  },
  async settled(_event, { dataset: { id = "" } }): Promise<void> {
    if (isAnItem(id) && !(await confirmed("TAVERN.Confirm.Settled"))) return;
    await request({ type: "redeem", pledge: id, handOver: false });
  },
} satisfies Record<string, ClickAction<unknown>>;
