import * as v from "valibot";
import { isRefusal } from "../../engine/message.js";
import { playableGame } from "../../engine/registry.js";
import type { OptionValue } from "../../engine/options.js";
import { MODULE_ID } from "../../foundry/module.js";
import { playerStake } from "../../foundry/settings/player-stake.js";
import { money } from "../../foundry/text/money.js";
import { templatePath } from "../../foundry/text/templates.js";
import { userBalance } from "../../foundry/wallets/balances.js";
import { roleplayFor } from "../../table/model/roleplay-state.js";
import { moneySchema } from "../../table/model/table.js";
import type { SeatRequest } from "../../table/net/protocol.js";
import { scrollToOpenedFolds } from "../framework/forms.js";
import { dropTarget, partForm, type ClickAction, type FormSubmission } from "../framework/handlers.js";
import { openCompetitions, openLedger, showTable, showTavern } from "../framework/navigation.js";
import { request } from "../framework/requests.js";
import { showWindow } from "../framework/show-window.js";
import { isField, TavernWindow, type FormField, type WindowOptions } from "../framework/window.js";
import { GamesWindow } from "../game-maker/games-window.js";
import { RulesWindow } from "../rules/rules-window.js";
import { takeSelfCheckOffer } from "../self-check/offer.js";
import { SelfCheckWindow } from "../self-check/self-check-window.js";
import { openCoinSettings } from "../settings/menus.js";
import { seatForDroppedActor } from "../shared/actor-drop.js";
import { describeHosting, hostHere, type HostingContext } from "../shared/hosting.js";
import { takePickedNpc } from "../shared/npc-picker.js";
import { rememberTableWindow } from "../shared/open-tables.js";
import { lend } from "../shared/player-summary.js";
import { clearTable, joinTable } from "../shared/table-requests.js";
import { TavernListWindow } from "../taverns/list/tavern-list-window.js";
import { describeOpenTaverns, type OpenTavernRow } from "../taverns/open-taverns.js";
import { moveOldTicks } from "./crooked-ticks.js";
import { GameList, type SectionListing } from "./game-list.js";
import { SECTIONS } from "./game-sections.js";
import { describeTables, type TableListing } from "./listings.js";
import { changeNpcProfile } from "./npc-profiles.js";
import { DraftProblem, openCommandFor } from "./open-command.js";
import { describeOwnWords, ownRecipe, withOwnWords, type OwnWordsContext } from "./own-words.js";
import {
  deleteSavedTable,
  describeSavedTables,
  loadSavedTable,
  saveTable,
  type SavedTablesContext,
} from "./saved-tables.js";
import { describeSetup, type SetupContext } from "./setup-context.js";
import { HOUSE_FIELDS, TableDraft } from "./table-draft.js";
import {
  describeUnreadableTables,
  downloadUnreadable,
  refundUnreadable,
  type UnreadableTableRow,
} from "./unreadable-tables.js";

const LOBBY_ID = `${MODULE_ID}-lobby`;

const saveFormSchema = v.object({ savedName: v.pipe(v.string(), v.trim()) });

interface LobbyContext {
  hosting: HostingContext;
  sections: SectionListing[];
  tables: TableListing[];
  openTaverns: OpenTavernRow[];
  isGM: boolean;
  unreadableTables: UnreadableTableRow[];
  savedTables: SavedTablesContext | false;
  /** `false` for a player who may not open tables, and when every game is hidden. */
  setup: SetupContext | false;
  ownWords: OwnWordsContext | false;
  purse: string | false;
  /** The host has yet to answer the command that opens the drafted table. */
  opening: boolean;
  offersSelfCheck: boolean;
  makesGames: boolean;
}

function ownPurses(): string {
  const purses = moneySchema.options.toReversed().flatMap((kind) => {
    const purse = userBalance(game.user, kind);
    return purse === undefined ? [] : money(purse, { money: kind });
  });
  return game.i18n.getListFormatter().format(purses);
}

function valueOf(field: FormField): OptionValue {
  if (field.type === "checkbox" && "checked" in field) return field.checked;
  return field.type === "number" && field.value !== "" ? Number(field.value) : field.value;
}

/** Lists the games and the open tables, and sets up a new table. */
export class Lobby extends TavernWindow<LobbyContext> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: LOBBY_ID,
    window: { title: "TAVERN.Title" },
    position: { width: 816, height: 570 },
    actions: {
      chooseGame: Lobby.#draftAction((draft, { id = "" }) => draft.choose({ game: id })),
      openSection: Lobby.#onOpenSection,
      playForCoin: Lobby.#draftAction((draft) => draft.choose({ money: "coin" })),
      playForChips: Lobby.#draftAction((draft) => draft.choose({ money: "chips" })),
      seatPlayer: Lobby.#draftAction((draft, { id = "" }) => draft.seatPlayer(id, true)),
      unseatPlayer: Lobby.#draftAction((draft, { id = "" }) => draft.seatPlayer(id, false)),
      removeNpc: Lobby.#draftAction((draft, { id = "" }) => draft.removeNpc(id)),
      lend: Lobby.#draftAction((draft, { id = "", amount }) => lend(id, Number(amount), draft.money)),
      loadSaved: Lobby.#onLoadSaved,
      deleteSaved: Lobby.#draftAction((_draft, { name = "" }) => deleteSavedTable(name)),
      openTable: Lobby.#onOpenTable,
      showTable: Lobby.#leaveFor(showTable),
      joinTable: Lobby.#leaveFor(joinTable),
      clearTable: (_event, { dataset: { id = "" } }) => clearTable(id),
      downloadUnreadable,
      refundUnreadable,
      rules: Lobby.#onRules,
      ledger: openLedger,
      taverns: Lobby.#leaveFor(() => TavernListWindow.open()),
      showTavern: Lobby.#leaveFor(showTavern),
      competitions: Lobby.#leaveFor(openCompetitions),
      makeGame: Lobby.#leaveFor(() => GamesWindow.open()),
      coinSettings: openCoinSettings,
      answerSelfCheck: Lobby.#onAnswerSelfCheck,
      hostHere,
    },
  };
  static override PARTS = {
    main: {
      template: templatePath("lobby/lobby"),
      forms: {
        '[name="npcPicker"]': partForm(Lobby.#onPickNpc, { submitOnChange: true }),
        '[name="saveTable"]': partForm(Lobby.#onSaveTable),
      },
    },
  };

  readonly #draft = new TableDraft();
  readonly #games = new GameList(this.#draft);
  readonly #dropTarget = dropTarget(
    () => game.user.isGM,
    (event) => this.#addSeat(seatForDroppedActor(event)),
  );
  #opening = false;
  #offersSelfCheck = takeSelfCheckOffer();

  static async open(): Promise<void> {
    await showWindow(LOBBY_ID, () => new Lobby());
  }

  protected describe(): LobbyContext {
    const hasGame = this.#games.leaveHiddenGame();
    return {
      hosting: describeHosting(),
      sections: this.#games.describe(),
      tables: describeTables(),
      openTaverns: describeOpenTaverns(),
      isGM: game.user.isGM,
      unreadableTables: describeUnreadableTables(),
      savedTables: game.user.isGM && describeSavedTables(),
      setup: hasGame && (game.user.isGM || playerStake("chips") !== undefined) && describeSetup(this.#draft),
      ownWords: describeOwnWords(this.#draft),
      purse: !game.user.isGM && ownPurses(),
      opening: this.#opening,
      offersSelfCheck: this.#offersSelfCheck,
      makesGames: game.user.isGM,
    };
  }

  protected override listen(): void {
    if (game.user.isGM) void moveOldTicks(this.#draft).then(() => this.redraw());
    this.element.addEventListener("input", ({ target }) => {
      if (isField(target)) this.#onInput(target);
    });
    scrollToOpenedFolds(this.element);
  }

  protected override drawn(): void {
    this.#dropTarget.bind(this.element);
  }

  /** Stores only the field that was edited, so that the others keep following their game's defaults. */
  #onInput(input: FormField): void {
    const { option, trait, roleplay, ownWords, id = "" } = input.dataset;
    const field = input.name === "stake" ? input.name : HOUSE_FIELDS.find((name) => name === input.name);
    if (ownWords) return this.#onOwnWords(ownWords, input.value);
    if (field) this.#draft.setTyped(field, input.value);
    else if (option) this.#draft.setOption(option, valueOf(input));
    else if ("ownCoin" in input.dataset) this.#draft.changeNpc(id, { ownCoin: valueOf(input) === true });
    else if (trait) void changeNpcProfile(this.#draft, id, trait, valueOf(input));
    else if (roleplay) this.#draft.setRoleplay(roleplay, roleplay === "cheats" ? Number(input.value) : valueOf(input));
    else return;
    this.redraw();
  }

  /** Prose is typed quickly, and changes nothing else in the form unless it is too long. */
  #onOwnWords(part: string, text: string): void {
    const wasRefused = isRefusal(ownRecipe(this.#draft));
    this.#draft.choose({ ownWords: { ...this.#draft.ownWords, [part]: text } });
    if (wasRefused || isRefusal(ownRecipe(this.#draft))) this.redraw();
  }

  #addSeat(seat: SeatRequest | undefined): void {
    if (!seat) return;
    if (seat.kind === "player") this.#draft.seatPlayer(seat.user, true);
    else if (seat.kind !== "regular") this.#draft.addNpc(seat);
    this.redraw();
  }

  /** An action that is given the draft and its button's data, and redraws when it is done. */
  static #draftAction(run: (draft: TableDraft, data: DOMStringMap) => unknown): ClickAction<Lobby> {
    return async function (_event, { dataset }) {
      await run(this.#draft, dataset);
      this.redraw();
    };
  }

  /** An action that opens another window, by its button's `data-id`, and closes the lobby. */
  static #leaveFor(open: (id: string) => Promise<void>): ClickAction<Lobby> {
    return async function (_event, { dataset: { id = "" } }) {
      await Promise.all([open(id), this.close()]);
    };
  }

  static async #onOpenTable(this: Lobby, _event: PointerEvent, button: HTMLElement): Promise<void> {
    const command = openCommandFor(this.#draft, "deal" in button.dataset);
    if (this.#opening || command instanceof DraftProblem) return;
    this.#opening = true;
    this.redraw();
    // Marked as open before it exists, so that its opener gets no notice of the deal and no turn reminder.
    rememberTableWindow(command.table, true);
    const opened = await request(command, command.money);
    this.#opening = false;
    if (opened) {
      await Promise.all([showTable(command.table), this.close()]);
    } else {
      rememberTableWindow(command.table, false);
      this.redraw();
    }
  }

  static async #onAnswerSelfCheck(this: Lobby, _event: PointerEvent, button: HTMLElement): Promise<void> {
    this.#offersSelfCheck = false;
    this.redraw();
    if ("accept" in button.dataset) await SelfCheckWindow.open();
  }

  static #onOpenSection(this: Lobby, _event: PointerEvent, button: HTMLElement): void {
    this.#games.open(v.parse(v.picklist(SECTIONS), button.dataset.id));
    this.redraw();
  }

  static #onLoadSaved(this: Lobby, _event: PointerEvent, button: HTMLElement): void {
    loadSavedTable(this.#draft, button.dataset.name ?? "");
    this.#games.showSavedGame();
    this.redraw();
  }

  static #onPickNpc(this: Lobby, ...submission: FormSubmission): void {
    this.#addSeat(takePickedNpc(...submission));
  }

  static async #onSaveTable(this: Lobby, ...[, , formData]: FormSubmission): Promise<void> {
    await saveTable(this.#draft, v.parse(saveFormSchema, formData.object).savedName);
    this.redraw();
  }

  static #onRules(this: Lobby, _event: PointerEvent, button: HTMLElement): void {
    const { id } = button.dataset;
    const drafted = id === undefined && openCommandFor(this.#draft, false);
    const { ref, money, roleplay } = this.#draft;
    const terms =
      drafted && !(drafted instanceof DraftProblem)
        ? { ...withOwnWords(this.#draft), options: this.#draft.optionsOf(ref), roleplay: roleplayFor(ref, roleplay) }
        : (playableGame(id) ?? ref);
    void RulesWindow.open({ ...terms, money }, this.position);
  }
}
