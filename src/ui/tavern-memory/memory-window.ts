import * as v from "valibot";
import { isRefusal, type Refusal } from "../../engine/message.js";
import { MODULE_ID } from "../../foundry/module.js";
import { store } from "../../foundry/ports/store.js";
import { newId, session } from "../../foundry/session.js";
import { notify, sentence } from "../../foundry/text/messages.js";
import { typedAmount } from "../../foundry/text/money.js";
import { templatePath } from "../../foundry/text/templates.js";
import { findTavern } from "../../table/taverns/tavern-slots.js";
import type { Tavern } from "../../table/taverns/tavern.js";
import { watchForm } from "../framework/forms.js";
import { request } from "../framework/requests.js";
import { showWindow } from "../framework/show-window.js";
import { TavernWindow, type WindowOptions } from "../framework/window.js";
import { DUE_ACTIONS } from "../ledger/dues.js";
import { describeLoanForm, loanFormSchema, readLoanForm, USUAL_LOAN, type LoanFormContext } from "./loan-form.js";
import { describeMemory, type MemoryContext } from "./memory-context.js";
import { describeOwnRecord, type OwnRecordContext } from "./own-record.js";
import { writeJournal } from "./write-journal.js";

type MemoryWindowContext =
  | (MemoryContext & { loan: LoanFormContext; problem: string | undefined })
  | { own: OwnRecordContext };

/** A loan to fill the form with. */
interface SuggestedLoan {
  user: string;
  amount: number;
}

const windowId = (tavern: string): string => `${MODULE_ID}-memory-${tavern}`;

/** What a tavern remembers. The window is a form, whose only fields are those of the GM's loan. */
export class TavernMemoryWindow extends TavernWindow<MemoryWindowContext> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    tag: "form",
    form: { handler: TavernMemoryWindow.#onLend },
    actions: { ...DUE_ACTIONS, bar: TavernMemoryWindow.#onBar, journal: TavernMemoryWindow.#onJournal },
  };
  static override PARTS = { main: { template: templatePath("tavern-memory/memory") } };

  /** As it was last seen, since it can be deleted while the window is being drawn. */
  #tavern: Tavern;
  #loan = USUAL_LOAN;
  #refusal: Refusal | undefined;
  #isLending = false;

  constructor(tavern: Tavern) {
    super({
      id: windowId(tavern.id),
      position: game.user.isGM ? { width: 820, height: 570 } : { width: 420, height: 400 },
    });
    this.#tavern = tavern;
  }

  override get title(): string {
    return sentence({ key: "TAVERN.Memory.Title", args: { tavern: this.#tavern.name } });
  }

  async suggest({ user, amount }: SuggestedLoan): Promise<void> {
    this.#loan = { ...this.#loan, borrower: user, amount: typedAmount(amount, this.#tavern.money) };
    this.#refusal = undefined;
    // First, because a redraw leaves the text of the field that has the focus alone.
    this.element.querySelector<HTMLElement>("[type=submit]")?.focus();
    await this.render();
  }

  protected override tablesChanged(): void {
    const tavern = findTavern(store, this.#tavern.id);
    if (!tavern) return void this.close();
    this.#tavern = tavern;
    this.redraw();
  }

  protected describe(): MemoryWindowContext {
    const tavern = this.#tavern;
    if (!game.user.isGM) return { own: describeOwnRecord(tavern) };
    const problem = this.#refusal && sentence(this.#refusal.refused, { seats: [], money: tavern.money });
    return { ...describeMemory(tavern), loan: describeLoanForm(tavern, this.#loan), problem };
  }

  protected override listen(): void {
    watchForm(this.form, (values) => {
      this.#loan = v.parse(loanFormSchema, values);
      this.#refusal = undefined;
      this.redraw();
    });
  }

  /** The amount stays in its field until the loan is made, so that a refusal loses nothing. */
  static async #onLend(this: TavernMemoryWindow, _event: Event, form: HTMLFormElement): Promise<void> {
    if (this.#isLending) return;
    const loan = readLoanForm(this.#tavern, this.#loan);
    this.#isLending = true;
    this.#refusal = isRefusal(loan) ? loan : await session().client.send({ ...loan, id: newId() });
    this.#isLending = false;
    if (!this.#refusal) {
      this.#loan = { ...this.#loan, amount: "" };
      for (const field of form.querySelectorAll<HTMLInputElement>("[name=amount]")) field.value = "";
    }
    this.redraw();
  }

  static async #onBar(this: TavernMemoryWindow, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    await request({ type: "bar", tavern: this.#tavern.id, holder: dataset.id ?? "", barred: dataset.value === "on" });
  }

  static async #onJournal(this: TavernMemoryWindow): Promise<void> {
    await writeJournal(this.#tavern);
  }
}

/** A GM sees all that the tavern remembers, and a player only their own record. */
export async function openTavernMemory(id: string, loan?: SuggestedLoan): Promise<void> {
  const tavern = findTavern(store, id);
  if (!tavern) return void notify("warn", { key: "TAVERN.Tavern.Refused.NoSuchTavern" });
  const window = await showWindow(windowId(id), () => new TavernMemoryWindow(tavern), { joinsDetached: true });
  if (loan && window instanceof TavernMemoryWindow) await window.suggest(loan);
}
