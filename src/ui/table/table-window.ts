import * as v from "valibot";
import type { Segment } from "../../engine/contracts/game-ui.js";
import type { Move } from "../../engine/state.js";
import { droppedItem, items } from "../../foundry/ports/items.js";
import { session } from "../../foundry/session.js";
import { notify } from "../../foundry/text/messages.js";
import { tableName } from "../../foundry/text/tavern-text.js";
import { templatePath } from "../../foundry/text/templates.js";
import { phaseOf, type Table } from "../../table/model/table.js";
import { uiFor } from "../board/game-uis.js";
import { scoreSummary } from "../board/score-summary.js";
import { dropTarget, partForm, type FormSubmission } from "../framework/handlers.js";
import type { OpeningReason } from "../framework/navigation.js";
import { inMatch, isGranted, request } from "../framework/requests.js";
import { showWindow } from "../framework/show-window.js";
import { isField, TavernWindow, type WindowOptions } from "../framework/window.js";
import { RulesWindow } from "../rules/rules-window.js";
import { seatForDroppedActor } from "../shared/actor-drop.js";
import { describeHosting, hostHere, type HostingContext } from "../shared/hosting.js";
import { takePickedNpc } from "../shared/npc-picker.js";
import { rememberTableWindow, tableWindowId, visibilityChanged } from "../shared/open-tables.js";
import { takePickedRegular } from "../taverns/regulars.js";
import { tableOrWarn } from "../shared/table-requests.js";
import { boardPropsOf, seatCards } from "./context/board-props.js";
import { announcementOf, describeLog, type LogLine } from "./context/event-log.js";
import { describeGmPanel, type GmPanelContext } from "./context/gm-panel.js";
import type { HintPanelContext } from "./context/hint-panel.js";
import { RefereePanel, type RefereePanelContext } from "./context/referee-panel.js";
import { describeStatus, type StatusContext } from "./context/status-line.js";
import { describeTable, type TableContext } from "./context/table-context.js";
import { describeIntroduction, isFirstTimeAt, markIntroduced, type IntroductionContext } from "./introduction.js";
import { myAwaitedDice, rollOwnDice } from "./own-dice.js";
import { PanelForms, type PanelFormsContext } from "./panels/panel-forms.js";
import { Placement } from "./placement.js";
import { RevealQueue } from "./reveal-queue.js";
import { mayPledge, SideStakeForms, type SideStakeFormsContext } from "./roleplay/side-stake-forms.js";
import { SeatState } from "./seat-state.js";
import { seatAtTable, TABLE_ACTIONS } from "./table-actions.js";
import { aimWinnings } from "./winnings-animation.js";

const moveSchema = v.pipe(v.string(), v.parseJson(), v.looseObject({ type: v.string() }));
const clockFormSchema = v.object({ clock: v.string() });
const panelSchema = v.picklist(["log", "menu", "accuse", "stepIn", "nextTerms"]);

type Panel = v.InferOutput<typeof panelSchema>;

interface TableWindowContext extends TableContext, PanelFormsContext {
  /** Prefixes element ids. It changes with the match, so that a rematch keeps no element or animation of the last. */
  key: string;
  compact: boolean;
  revealing: boolean;
  announcement: string;
  hosting: HostingContext;
  status: StatusContext;
  summary: Segment[] | false | undefined;
  /** The game's own template, and whatever its presenter gives that template. */
  board: { template: string; context: { key: string } } | undefined;
  introduction: IntroductionContext | false | undefined;
  hasIntroduction: boolean;
  hintPanel: HintPanelContext | false | undefined;
  sideStakeForms: SideStakeFormsContext;
  panel: Panel | undefined;
  docked: boolean;
  gmPanel: GmPanelContext | false;
  refereePanel: RefereePanelContext | false;
  log: LogLine[] | false;
}

/** One table, from taking seats to the result. The game's `Presenter` draws the board in its middle. */
export class TableWindow extends TavernWindow<TableWindowContext> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    actions: {
      ...TABLE_ACTIONS,
      play: TableWindow.#onPlay,
      pick: TableWindow.#onPick,
      rollOwnDice: TableWindow.#onRollOwnDice,
      togglePanel: TableWindow.#onTogglePanel,
      stepIn: TableWindow.#onStepIn,
      playFor: TableWindow.#onPlayFor,
      toggleForm: TableWindow.#onToggleForm,
      showIntroduction: TableWindow.#onShowIntroduction,
      hideIntroduction: TableWindow.#onHideIntroduction,
      closeTable: TableWindow.#onCloseTable,
      hint: TableWindow.#onHint,
      referee: TableWindow.#onReferee,
      rules: TableWindow.#onRules,
      hostHere,
    },
  };
  static override PARTS = {
    main: {
      template: templatePath("table/table"),
      forms: {
        '[name="regularPicker"]': partForm(TableWindow.#onPickRegular, { submitOnChange: true }),
        '[name="npcPicker"]': partForm(TableWindow.#onPickNpc, { submitOnChange: true }),
        '[name="turnClock"]': partForm(TableWindow.#onSetClock, { submitOnChange: true }),
        '[name="sideBet"]': partForm(TableWindow.#onBet),
        '[name="pledge"]': partForm(TableWindow.#onPledge),
        '[name="withdrawPledge"]': partForm(TableWindow.#onWithdrawPledge),
        "[data-panel-form]": partForm(TableWindow.#onPanelForm),
      },
    },
  };

  #table: Table;
  readonly #reveals: RevealQueue;
  #seatState: SeatState | undefined;
  readonly #placement: Placement;
  #panel: Panel | undefined;
  #wantsIntroduction = false;
  readonly #refereePanel = new RefereePanel();
  readonly #sideStakeForms = new SideStakeForms(
    () => this.#table,
    () => this.redraw(),
  );
  readonly #panelForms = new PanelForms();
  readonly #dropTarget = dropTarget(
    () => game.user.isGM || mayPledge(this.#table),
    (event) => this.#onDrop(event),
  );

  constructor(table: Table, placement: Placement) {
    super({ id: tableWindowId(table.id), position: placement.boxFor(table) });
    this.#table = table;
    this.#placement = placement;
    this.#reveals = new RevealQueue(table, () => this.redraw());
  }

  static async open(id: string, reason: OpeningReason): Promise<void> {
    const table = tableOrWarn(id);
    if (!table) return;
    rememberTableWindow(id, true);
    const create = (): TableWindow => new TableWindow(table, new Placement(reason));
    const window = await showWindow(tableWindowId(id), create, { takesFocus: reason !== "dealtIn" });
    if (window instanceof TableWindow && window.#placement.shown(window, reason)) window.redraw();
  }

  /** The table as it was last drawn. */
  get table(): Table {
    return this.#table;
  }

  override get title(): string {
    return tableName(this.#table);
  }

  override bringToFront(): void {
    super.bringToFront();
    visibilityChanged.emit();
  }

  override async minimize(): Promise<void> {
    await super.minimize();
    visibilityChanged.emit();
  }

  override async maximize(): Promise<void> {
    await super.maximize();
    visibilityChanged.emit();
  }

  closePanel(): void {
    this.#panel = undefined;
    this.redraw();
  }

  protected override tablesChanged(): void {
    const table = session().client.find(this.#table.id);
    if (table) this.#reveals.receive(table);
    else void this.close();
  }

  protected async describe(): Promise<TableWindowContext> {
    const { game: gameId } = this.#reveals.shown;
    const { template } = uiFor(this.#reveals.shown);
    const introduction = describeIntroduction(this.#reveals.shown);
    const showsIntroduction = this.#showsIntroduction(this.#reveals.shown);
    const example = showsIntroduction ? introduction?.example : undefined;
    await foundry.applications.handlebars.loadTemplates(example ? [template, example] : [template]);
    // A rematch may have changed the game meanwhile.
    if (this.#reveals.shown.game !== gameId) return this.describe();
    // Commands are built from the table as it was drawn, so the host refuses a click on an outdated window.
    const table = (this.#table = this.#reveals.shown);
    const { revealed } = this.#reveals;
    const seatState = this.#seatStateAt(table);
    const { presenter, hintPanel } = seatState;
    const props = boardPropsOf(table, revealed);
    const key = `${this.id}-${table.matchId}`;
    const presented = props && seatState.present(table, props);
    const board = presented?.context && { template, context: { key, ...presented.context } };
    const around = describeTable(table, revealed, props);
    const sideStakeForms = this.#sideStakeForms.describe();
    const compact = this.#placement.form === "compact";
    const hasForms = Boolean(sideStakeForms.bet || sideStakeForms.pledge || around.roleplay.offers?.length);
    const docked = !compact && (hasForms || this.#placement.isWide);
    const panelForms = this.#panelForms.describe(table, this.#panel);
    if (this.#panel === "stepIn" && !panelForms.stepIn) this.#panel = undefined;
    const panel = this.#panel ?? (docked ? "log" : undefined);
    // The compact window has no seats to show the roll for who starts.
    const startNews = table.steps === 1 && table.seats[0]?.startRoll ? around.latest : undefined;
    const revealing = revealed !== table;
    return {
      ...around,
      ...panelForms,
      key,
      compact,
      revealing,
      announcement: announcementOf(table),
      hosting: describeHosting(),
      status: revealing ? { text: [] } : describeStatus(table, presented?.prompt, compact),
      summary: compact && props && (startNews ?? presented?.summary ?? scoreSummary(props)),
      board,
      introduction: showsIntroduction && introduction,
      hasIntroduction: introduction !== undefined,
      hintPanel: props && !presenter.hasYetToLook?.(props) && hintPanel.describe(table, props),
      sideStakeForms,
      panel,
      docked,
      gmPanel:
        panel === "menu" && game.user.isGM && phaseOf(table) === "playing" && describeGmPanel(table, seatCards(table)),
      refereePanel: this.#refereePanel.describe(table),
      log: panel === "log" && describeLog(revealed),
    };
  }

  protected override listen(): void {
    this.addEventListener("position", () => {
      if (this.#placement.moved(this)) this.redraw();
    });
    this.element.addEventListener("input", ({ target }) => {
      if (!isField(target)) return;
      if (target.dataset.pick) this.#pick(target.dataset.pick, target.value);
      else if (target.form?.matches('[name="sideBet"], [name="pledge"]'))
        this.#sideStakeForms.fillIn(target.name, target.value);
      else if (target.form?.matches("[data-panel-form]")) {
        this.#panelForms.fillIn(target.form, target.name, target.value);
        this.redraw();
      }
    });
  }

  protected override drawn(): void {
    this.#placement.follow(this, this.#table);
    this.#dropTarget.bind(this.element);
    aimWinnings(this.element);
    const props = boardPropsOf(this.#table);
    if (props) this.#seatState?.drawn(this.element, this.#table, props);
    if (this.#reveals.revealed === this.#table && this.#seatState?.takeRollDue(this.#table)) this.#rollOwnDice();
  }

  protected override closed(): void {
    const { client } = session();
    this.#reveals.dispose();
    this.#seatState?.presenter.dispose?.();
    if (client.isPeeking(this.#table)) client.peek(this.#table, false);
    if (client.seatPlayedAt(this.#table) !== client.seatAt(this.#table)) client.actFor(this.#table, undefined);
    rememberTableWindow(this.#table.id, false);
  }

  #showsIntroduction(table: Table): boolean {
    const isPlaying = phaseOf(table) === "playing" && session().client.seatAt(table) !== undefined;
    return this.#wantsIntroduction || (isPlaying && isFirstTimeAt(table.game));
  }

  /** Making a move shows that the player has read enough. */
  #hideIntroduction(): void {
    this.#wantsIntroduction = false;
    markIntroduced(this.#table.game);
  }

  #seatStateAt(table: Table): SeatState {
    if (this.#seatState?.isFor(table)) return this.#seatState;
    if (this.#seatState) this.#panel = undefined;
    this.#seatState?.presenter.dispose?.();
    this.#seatState = new SeatState(table, { redraw: () => this.redraw(), play: (move) => void this.#play(move) });
    return this.#seatState;
  }

  async #play(move: Move): Promise<void> {
    const table = this.#table;
    const seat = this.#seatState?.seat;
    this.#hideIntroduction();
    this.#seatState?.acted(table);
    if (seat !== undefined) isGranted(await session().client.move(table, seat, move), table);
  }

  #pick(what: string, value: string): void {
    const props = boardPropsOf(this.#table);
    if (props) this.#seatState?.pick(what, value, props);
    this.#hideIntroduction();
    // A board offers to shake or lift a cup, which for this player means rolling it.
    if (myAwaitedDice(this.#table)?.secret) this.#rollOwnDice();
    this.redraw();
  }

  #rollOwnDice(): void {
    this.#seatState?.acted(this.#table);
    void rollOwnDice(this.#table);
  }

  /** A GM drops an actor to seat it, or an NPC's item to put it in the pot. A player drops an item to pledge it. */
  #onDrop(event: DragEvent): void {
    const item = droppedItem(event);
    const isOwn = !game.user.isGM || items.ownerOf(item ?? "") === game.user.character?.uuid;
    if (item && isOwn && mayPledge(this.#table)) this.#sideStakeForms.dropItem(item);
    else if (item && game.user.isGM) {
      if (this.#panelForms.stepIn.dropItem(this.#table, item)) this.#panel = "stepIn";
      this.redraw();
    } else if (game.user.isGM) seatAtTable(this.#table, seatForDroppedActor(event));
    else notify("warn", { key: "TAVERN.Roleplay.Pledge.NotAnItem" });
  }

  static #onPickRegular(this: TableWindow, ...submission: FormSubmission): void {
    seatAtTable(this.#table, takePickedRegular(...submission));
  }

  static #onPickNpc(this: TableWindow, ...submission: FormSubmission): void {
    seatAtTable(this.#table, takePickedNpc(...submission));
  }

  static async #onSetClock(this: TableWindow, ...[, , formData]: FormSubmission): Promise<void> {
    const { clock } = v.parse(clockFormSchema, formData.object);
    await request({ type: "clock", ...inMatch(this.#table), seconds: Number(clock) });
  }

  static #onBet(this: TableWindow, ...[, , formData]: FormSubmission): void {
    this.#sideStakeForms.submitBet(formData);
  }

  static #onPledge(this: TableWindow, ...[, , formData]: FormSubmission): void {
    this.#sideStakeForms.submitPledge(formData);
  }

  static async #onPanelForm(this: TableWindow, ...[, form]: FormSubmission): Promise<void> {
    if (await this.#panelForms.submit(this.#table, form)) this.#panel = undefined;
    this.redraw();
  }

  static #onStepIn(this: TableWindow, _event: PointerEvent, button: HTMLElement): void {
    this.#panelForms.stepIn.choose(button.dataset.value ?? "");
    this.#panel = "stepIn";
    this.redraw();
  }

  static async #onPlayFor(this: TableWindow, _event: PointerEvent, button: HTMLElement): Promise<void> {
    if (await this.#panelForms.nextTerms.submit(this.#table, Number(button.dataset.value))) this.closePanel();
  }

  static #onWithdrawPledge(this: TableWindow): void {
    this.#sideStakeForms.withdrawOffer();
  }

  static async #onPlay(this: TableWindow, _event: PointerEvent, button: HTMLElement): Promise<void> {
    await this.#play(v.parse(moveSchema, button.dataset.move));
  }

  static #onPick(this: TableWindow, _event: PointerEvent, button: HTMLElement): void {
    this.#pick(button.dataset.pick ?? "", button.dataset.value ?? "");
  }

  static #onRollOwnDice(this: TableWindow): void {
    this.#hideIntroduction();
    this.#rollOwnDice();
  }

  static #onHint(this: TableWindow): void {
    const props = boardPropsOf(this.#table);
    if (props) this.#seatState?.hintPanel.requestHint(this.#table, props);
    this.redraw();
  }

  static async #onReferee(this: TableWindow, _event: PointerEvent, button: HTMLElement): Promise<void> {
    await this.#refereePanel.press(this.#table, button.dataset);
    this.redraw();
  }

  static #onTogglePanel(this: TableWindow, _event: PointerEvent, button: HTMLElement): void {
    const panel = v.parse(panelSchema, button.dataset.value);
    this.#panel = this.#panel === panel ? undefined : panel;
    this.redraw();
  }

  static #onToggleForm(this: TableWindow): void {
    this.#placement.toggleForm();
    this.closePanel();
  }

  static #onShowIntroduction(this: TableWindow): void {
    this.#wantsIntroduction = true;
    this.closePanel();
  }

  static #onHideIntroduction(this: TableWindow): void {
    this.#hideIntroduction();
    this.redraw();
  }

  static #onCloseTable(this: TableWindow): void {
    void this.close();
  }

  static #onRules(this: TableWindow): void {
    void RulesWindow.open(this.#table, this.position);
    if (this.#placement.form === "compact") this.closePanel();
  }
}
