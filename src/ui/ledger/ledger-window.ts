import * as v from "valibot";
import { isRefusal } from "../../engine/message.js";
import { sheetCurrency } from "../../foundry/coins/sheet-currency.js";
import { MODULE_ID } from "../../foundry/module.js";
import { localize } from "../../foundry/text/localize.js";
import { sentence } from "../../foundry/text/messages.js";
import { impliedCoin, readAmount } from "../../foundry/text/money.js";
import { templatePath } from "../../foundry/text/templates.js";
import { moneySchema, type Money } from "../../table/model/table.js";
import { commandSchema, type Command } from "../../table/net/protocol.js";
import { confirmed } from "../framework/confirm.js";
import { toCsv } from "../framework/csv.js";
import { formValues, watchForm, type AmountField, type SelectContext } from "../framework/forms.js";
import { request } from "../framework/requests.js";
import { showWindow } from "../framework/show-window.js";
import { TavernWindow, type WindowOptions } from "../framework/window.js";
import { lend } from "../shared/player-summary.js";
import { openTavernMemory } from "../tavern-memory/memory-window.js";
import { ledgerRows } from "./csv-export.js";
import { DUE_ACTIONS } from "./dues.js";
import { filterSchema, type LedgerFilter } from "./filter.js";
import { describeLedger, type LedgerContext } from "./ledger-context.js";

const WINDOW_ID = `${MODULE_ID}-ledger`;
const ENTRIES_AT_A_TIME = 40;

const loanSchema = v.object({ borrower: v.string(), money: moneySchema, amount: v.string() });
const commandJsonSchema = v.pipe(v.string(), v.parseJson(), commandSchema);

interface LoanContext {
  borrowers: SelectContext;
  money: SelectContext;
  amount: AmountField;
  problem: string | undefined;
}

/** The window is a form, whose fields are the filters and the GM's loan. */
export class LedgerWindow extends TavernWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: WINDOW_ID,
    tag: "form",
    form: { handler: LedgerWindow.#onLend },
    window: { title: "TAVERN.Ledger.Title" },
    position: { width: 760, height: 620 },
    actions: {
      answer: LedgerWindow.#onAnswer,
      ...DUE_ACTIONS,
      memory: (_event, { dataset: { id = "" } }) => openTavernMemory(id),
      undo: LedgerWindow.#onUndo,
      more: LedgerWindow.#onMore,
      export: LedgerWindow.#onExport,
    },
  };
  static override PARTS = { main: { template: templatePath("ledger/ledger") } };

  #shown = ENTRIES_AT_A_TIME;
  #filter: LedgerFilter = { tavern: "", character: "" };
  #loan: v.InferOutput<typeof loanSchema> = { borrower: "", money: "coin", amount: "" };
  #loanProblem: string | undefined;

  static async open(): Promise<void> {
    await showWindow(WINDOW_ID, () => new LedgerWindow());
  }

  get #loanMoney(): Money {
    return sheetCurrency() ? this.#loan.money : "chips";
  }

  protected describe(): LedgerContext & { loan: LoanContext } {
    const { borrower, amount } = this.#loan;
    const borrowers = game.users.map(({ id, name, character }) => ({ value: id, label: character?.name ?? name }));
    const kinds = (sheetCurrency() ? (["coin", "chips"] as const) : (["chips"] as const)).map((value) => ({
      value,
      label: localize(`TAVERN.Ledger.Money.${value}`),
    }));
    const loan = {
      borrowers: { options: borrowers, selected: borrower },
      money: { options: kinds, selected: this.#loanMoney },
      amount: {
        name: "amount",
        label: "TAVERN.Ledger.Amount",
        placeholder: localize("TAVERN.Ledger.Amount"),
        typed: amount,
        coin: impliedCoin(amount, this.#loanMoney),
      },
      problem: this.#loanProblem,
    };
    return { ...describeLedger(this.#shown, this.#filter), loan };
  }

  protected override listen(): void {
    watchForm(this.form, (values) => {
      this.#filter = v.parse(filterSchema, values);
      if (game.user.isGM) this.#loan = v.parse(loanSchema, values);
      this.#loanProblem = undefined;
      this.redraw();
    });
  }

  async #request(command: Command): Promise<void> {
    await request(command);
    this.redraw();
  }

  static #onLend(
    this: LedgerWindow,
    _event: Event,
    form: HTMLFormElement,
    formData: foundry.applications.ux.FormDataExtended,
  ): void {
    const { borrower, money, amount: typed } = v.parse(loanSchema, formValues(formData));
    const amount = readAmount(typed, money);
    if (isRefusal(amount)) this.#loanProblem = sentence(amount.refused, { seats: [], money });
    else if (amount === 0 || borrower === "") this.#loanProblem = localize("TAVERN.Ledger.LoanNeeds");
    else {
      void lend(borrower, amount, money);
      // Emptied at once, so that a second click lends nothing.
      this.#loan.amount = "";
      for (const field of form.querySelectorAll("input")) field.value = "";
    }
    this.redraw();
  }

  static async #onAnswer(this: LedgerWindow, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    await this.#request(v.parse(commandJsonSchema, dataset.command));
  }

  static async #onUndo(this: LedgerWindow, _event: PointerEvent, { dataset: { id = "" } }: HTMLElement): Promise<void> {
    if (await confirmed("TAVERN.Confirm.Undo")) await this.#request({ type: "undo", entry: id });
  }

  static #onMore(this: LedgerWindow): void {
    this.#shown += ENTRIES_AT_A_TIME;
    this.redraw();
  }

  static #onExport(this: LedgerWindow): void {
    foundry.utils.saveDataToFile(toCsv(ledgerRows(this.#filter)), "text/csv", `${MODULE_ID}-ledger.csv`);
  }
}
