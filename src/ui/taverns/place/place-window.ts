import { gameOf } from "../../../engine/registry.js";
import { MODULE_ID } from "../../../foundry/module.js";
import { store } from "../../../foundry/ports/store.js";
import { newId } from "../../../foundry/session.js";
import { notify } from "../../../foundry/text/messages.js";
import { templatePath } from "../../../foundry/text/templates.js";
import { roleplayFor } from "../../../table/model/roleplay-state.js";
import type { CommandOf, SeatRequest } from "../../../table/net/protocol.js";
import { findTavern } from "../../../table/taverns/tavern-slots.js";
import type { Tavern } from "../../../table/taverns/tavern.js";
import { openDowntime } from "../../downtime/downtime-window.js";
import type { ClickAction } from "../../framework/handlers.js";
import { openLobby, showTable } from "../../framework/navigation.js";
import { request } from "../../framework/requests.js";
import { showWindow } from "../../framework/show-window.js";
import { isField, TavernWindow, type WindowOptions } from "../../framework/window.js";
import { DUE_ACTIONS } from "../../ledger/dues.js";
import { markTavernsSeen } from "../../notifications/tavern-notice.js";
import { RulesWindow } from "../../rules/rules-window.js";
import { describeHosting, hostHere, type HostingContext } from "../../shared/hosting.js";
import { rememberTableWindow } from "../../shared/open-tables.js";
import { clearTable, joinTable } from "../../shared/table-requests.js";
import { openTavernMemory } from "../../tavern-memory/memory-window.js";
import { describeOwnRecord, type OwnRecordContext } from "../../tavern-memory/own-record.js";
import { TavernEditor } from "../editor/tavern-editor.js";
import { regularSeat } from "../regulars.js";
import { copyLink, setOpen } from "../tavern-actions.js";
import { describePlace, placeState, type PlaceContext } from "./place-context.js";
import { TableChoice, type TablePlan } from "./table-choice.js";

interface PlaceWindowContext extends PlaceContext {
  /** A player is told in the tavern's own notice. */
  hosting: HostingContext | false;
  /** The host has yet to answer the command that opens the chosen table. */
  opening: boolean;
  own: OwnRecordContext | false;
}

const windowId = (tavern: string): string => `${MODULE_ID}-place-${tavern}`;

/** A GM's invitation is for the players, and leaves the GM standing. */
function openCommand({ id, money }: Tavern, { ref, stake, regulars }: TablePlan, deal: boolean): CommandOf<"open"> {
  const own: SeatRequest[] = deal || !game.user.isGM ? [{ kind: "player", id: newId(), user: game.user.id }] : [];
  const seats = [...own, ...regulars.map(regularSeat)];
  const rollToStart = !gameOf(ref).refereed;
  return {
    type: "open",
    table: newId(),
    tavern: id,
    game: ref.game,
    stake,
    options: {},
    money,
    seats,
    rollToStart,
    deal,
  };
}

/** One tavern: who is there and what is played, a way to sit down, and for a GM how the night is going. */
export class PlaceWindow extends TavernWindow<PlaceWindowContext> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 800, height: 570 },
    actions: {
      chooseGame: PlaceWindow.#choose((choice, value) => (choice.game = value)),
      chooseStake: PlaceWindow.#choose((choice, value) => (choice.typedStake = value)),
      toggleRegular: PlaceWindow.#choose((choice, value, plan) => choice.toggleRegular(plan, value)),
      openTable: PlaceWindow.#onOpenTable,
      rules: PlaceWindow.#onRules,
      showTable: PlaceWindow.#leaveFor(showTable),
      joinTable: PlaceWindow.#leaveFor(joinTable),
      lobby: PlaceWindow.#leaveFor(openLobby),
      clearTable: (_event, { dataset: { id = "" } }) => clearTable(id),

      openTavern: PlaceWindow.#tavernAction((tavern) => setOpen(tavern, true)),
      closeTavern: PlaceWindow.#tavernAction((tavern) => setOpen(tavern, false)),
      edit: PlaceWindow.#tavernAction((tavern) => TavernEditor.edit(tavern)),
      copyLink: PlaceWindow.#tavernAction(copyLink),
      refill: PlaceWindow.#tavernAction(({ id }) => request({ type: "refillTavern", tavern: id })),
      memory: PlaceWindow.#tavernAction(({ id }) => openTavernMemory(id)),
      downtime: PlaceWindow.#tavernAction(openDowntime),
      repay: DUE_ACTIONS.repay,
      hostHere,
    },
  };
  static override PARTS = {
    main: { template: templatePath("taverns/place"), templates: [templatePath("taverns/place-gm")] },
  };

  readonly #choice = new TableChoice();
  /** As it was last seen, since it can be deleted while the window is being drawn. */
  #tavern: Tavern;
  #opening = false;
  #timeHook: number | undefined;

  constructor(tavern: Tavern) {
    super({ id: windowId(tavern.id) });
    this.#tavern = tavern;
  }

  static async open(id: string): Promise<void> {
    const tavern = findTavern(store, id);
    if (tavern) await showWindow(windowId(id), () => new PlaceWindow(tavern));
    else notify("warn", { key: "TAVERN.Tavern.Refused.NoSuchTavern" });
  }

  override get title(): string {
    return this.#tavern.name;
  }

  protected override tablesChanged(): void {
    const tavern = findTavern(store, this.#tavern.id);
    if (!tavern) return void this.close();
    this.#tavern = tavern;
    this.redraw();
  }

  protected describe(): PlaceWindowContext {
    const state = placeState(this.#tavern);
    const hosting = game.user.isGM && describeHosting();
    const own = !game.user.isGM && describeOwnRecord(this.#tavern);
    return { ...describePlace(state, this.#choice.plan(state)), hosting, own, opening: this.#opening };
  }

  protected override listen(): void {
    // Purses refill, and a night ends, with no write to any setting of ours.
    this.#timeHook = Hooks.on("updateWorldTime", () => this.redraw());
    this.element.addEventListener("input", ({ target }) => {
      if (!isField(target) || target.name !== "stake") return;
      this.#choice.typedStake = target.value;
      this.redraw();
    });
  }

  protected override drawn(): void {
    if (!this.minimized) markTavernsSeen([this.#tavern]);
  }

  protected override closed(): void {
    if (this.#timeHook !== undefined) Hooks.off("updateWorldTime", this.#timeHook);
  }

  get #plan(): TablePlan | undefined {
    return this.#choice.plan(placeState(this.#tavern));
  }

  /** A player's window makes room for the next one. The GM's stays, to keep the night in view. */
  async #makeRoom(): Promise<void> {
    if (!game.user.isGM) await this.close();
  }

  static #choose(run: (choice: TableChoice, value: string, plan: TablePlan) => unknown): ClickAction<PlaceWindow> {
    return function (_event, { dataset: { value = "" } }) {
      const plan = this.#plan;
      if (plan) run(this.#choice, value, plan);
      this.redraw();
    };
  }

  static #tavernAction(run: (tavern: Tavern, button: HTMLElement) => unknown): ClickAction<PlaceWindow> {
    return async function (_event, button) {
      await run(this.#tavern, button);
    };
  }

  /** An action that opens another window, by its button's `data-id`. */
  static #leaveFor(open: (id: string) => Promise<void>): ClickAction<PlaceWindow> {
    return async function (_event, { dataset: { id = "" } }) {
      await Promise.all([open(id), this.#makeRoom()]);
    };
  }

  static async #onOpenTable(this: PlaceWindow, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    const plan = this.#plan;
    if (this.#opening || !plan || plan.problem) return;
    const command = openCommand(this.#tavern, plan, "deal" in dataset);
    this.#opening = true;
    this.redraw();
    // Marked as open before it exists, so that its opener gets no notice of the deal and no turn reminder.
    rememberTableWindow(command.table, true);
    const opened = await request(command, command.money);
    this.#opening = false;
    this.redraw();
    if (opened) await Promise.all([showTable(command.table), this.#makeRoom()]);
    else rememberTableWindow(command.table, false);
  }

  static async #onRules(this: PlaceWindow): Promise<void> {
    const ref = this.#plan?.ref;
    if (!ref) return;
    const { options, rules, money, coinage } = this.#tavern;
    const own = Object.hasOwn(options, ref.game) && { options: options[ref.game] };
    await RulesWindow.open(
      { ...ref, ...own, roleplay: roleplayFor(ref, rules.roleplay), money, coinage },
      this.position,
    );
  }
}
