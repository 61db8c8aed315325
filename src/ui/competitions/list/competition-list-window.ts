import { BONUSES } from "../../../competition/tournament/points.js";
import { isRefusal } from "../../../engine/message.js";
import { MODULE_ID } from "../../../foundry/module.js";
import { newId } from "../../../foundry/session.js";
import { sentence } from "../../../foundry/text/messages.js";
import { templatePath } from "../../../foundry/text/templates.js";
import { confirmed } from "../../framework/confirm.js";
import { showCompetition } from "../../framework/navigation.js";
import { request } from "../../framework/requests.js";
import { showWindow } from "../../framework/show-window.js";
import { isField, TavernWindow, type FormField, type WindowOptions } from "../../framework/window.js";
import { describeHosting, hostHere } from "../../shared/hosting.js";
import { confirmAction } from "../competition-text.js";
import { byName, entrantChoicesBesides, type EntrantChoice } from "../entrant-choices.js";
import { readCompetitionFile } from "../read-file.js";
import { CompetitionDraft } from "./competition-draft.js";
import { describeCompetitionList, type CompetitionCard } from "./competition-list.js";
import { describeDraft, type DraftContext } from "./draft-context.js";
import { ImportForm, type ImportContext } from "./import-form.js";

const WINDOW_ID = `${MODULE_ID}-hall`;

/** The window shows one of three pages: `competitions`, `draft` or `importForm`. */
interface HallContext {
  isGM: boolean;
  hosting: ReturnType<typeof describeHosting>;
  problem: string | undefined;
  competitions: CompetitionCard[] | false;
  draft: DraftContext | false;
  importForm: ImportContext | false;
}

/** Lists the world's competitions, and lets the GM create or import one. */
export class HallWindow extends TavernWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: WINDOW_ID,
    window: { title: "TAVERN.Hall.Title" },
    position: { width: 900, height: 680 },
    actions: {
      open: HallWindow.#onOpen,
      showPage: HallWindow.#onShowPage,
      addParty: HallWindow.#onAddParty,
      addRegulars: HallWindow.#onAddRegulars,
      addPicked: HallWindow.#onAddPicked,
      moveUp: HallWindow.#onMoveUp,
      moveDown: HallWindow.#onMoveDown,
      remove: HallWindow.#onRemove,
      useActor: HallWindow.#onUseActor,
      keepNamesake: HallWindow.#onKeepNamesake,
      addBonus: HallWindow.#onAddBonus,
      removeBonus: HallWindow.#onRemoveBonus,
      pickFile: HallWindow.#onPickFile,
      create: HallWindow.#onCreate,
      hostHere,
    },
  };
  static override PARTS = {
    main: {
      template: templatePath("competitions/hall"),
      templates: ["draft", "import", "entrant-picker", "name-clash"].map((name) =>
        templatePath(`competitions/${name}`),
      ),
    },
  };
  /** Each is kept until it is created, so that going back to the list or closing the window does not lose it. */
  static readonly #drafts = { league: new CompetitionDraft("league"), tournament: new CompetitionDraft("tournament") };

  #page: CompetitionDraft | ImportForm | undefined;
  #problem: string | undefined;
  #isCreating = false;
  /** A selector for the element to focus after the next render. */
  #focusNext: string | undefined;

  static async open(): Promise<void> {
    await showWindow(WINDOW_ID, () => new HallWindow());
  }

  protected describe(): HallContext {
    const page = this.#page;
    return {
      isGM: game.user.isGM,
      hosting: describeHosting(),
      problem: this.#problem,
      competitions: !page && describeCompetitionList(),
      draft: page instanceof CompetitionDraft && describeDraft(page),
      importForm: page instanceof ImportForm && page.describe(),
    };
  }

  protected override listen(): void {
    this.element.addEventListener("input", ({ target }) => {
      if (!isField(target)) return;
      const page = this.#page;
      if ("files" in target && target.type === "file") void this.#readFile(target);
      else if (page instanceof ImportForm) page.choose(Number(target.dataset.index), target.value);
      else if (page && target.name !== "newcomer") this.#readField(page, target);
      else return;
      this.#problem = undefined;
      this.redraw();
    });
  }

  protected override drawn(): void {
    if (this.#focusNext) this.element.querySelector<HTMLElement>(this.#focusNext)?.focus();
    this.#focusNext = undefined;
  }

  #showPage(page: CompetitionDraft | ImportForm | undefined, problem?: string): void {
    [this.#page, this.#problem, this.#focusNext] = [page, problem, "[data-first]"];
    this.redraw();
  }

  #readField(draft: CompetitionDraft, { name, value, dataset }: FormField): void {
    const bonus = BONUSES.find((one) => one === name);
    const own = draft.ownBonuses.find(({ id }) => id === dataset.bonus);
    if (own) own[name === "points" ? "points" : "name"] = value;
    else if (!bonus) draft.type(name, value);
    else if (!draft.bonuses.delete(bonus)) draft.bonuses.add(bonus);
  }

  /** Moves whoever is picked or typed onto the roster. */
  #addPicked(draft: CompetitionDraft): void {
    const picked = this.element.querySelector<HTMLSelectElement>('[name="newcomer"]');
    const typed = this.element.querySelector("textarea");
    if (!picked || !typed) return;
    const names = typed.value.split("\n").filter((line) => line.trim() !== "");
    draft.roster.push(
      ...entrantChoicesBesides(draft.roster).filter(({ key }) => key === picked.value),
      ...names.map(byName),
    );
    picked.value = typed.value = "";
  }

  #editDraft(change: (draft: CompetitionDraft) => void): void {
    if (this.#page instanceof CompetitionDraft) change(this.#page);
    this.#problem = undefined;
    this.redraw();
  }

  #addAll(matches: (choice: EntrantChoice) => boolean): void {
    this.#editDraft((draft) => draft.roster.push(...entrantChoicesBesides(draft.roster).filter(matches)));
  }

  #move(button: HTMLElement, by: number): void {
    const { action, key = "" } = button.dataset;
    // A row that moves in the document loses the focus.
    this.#focusNext = `[data-action="${action}"][data-key="${CSS.escape(key)}"]`;
    this.#editDraft((draft) => draft.move(key, by));
  }

  async #readFile(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const read = await readCompetitionFile(file);
    // Otherwise the same file, once mended, could not be picked again.
    input.value = "";
    if (isRefusal(read)) this.#showPage(undefined, sentence(read.refused));
    else this.#showPage(new ImportForm(read));
  }

  async #create(page: CompetitionDraft | ImportForm): Promise<void> {
    if (page instanceof CompetitionDraft) this.#addPicked(page);
    const competition = newId();
    const action = page.toAction(competition);
    this.#problem = typeof action === "string" ? action : undefined;
    this.redraw();
    if (typeof action === "string") return;
    const fees = action.do === "begin" && { count: action.people.length, coin: action.terms.fee };
    if (fees && !(await confirmAction("Begin", fees, { money: page.money }))) return;
    if (!(await request({ type: "compete", id: newId(), competition, action }, page.money))) return;
    if (page instanceof CompetitionDraft) HallWindow.#drafts[page.kind] = new CompetitionDraft(page.kind);
    await Promise.all([showCompetition(competition), this.close()]);
  }

  static async #onCreate(this: HallWindow): Promise<void> {
    if (!this.#page || this.#isCreating) return;
    this.#isCreating = true;
    await this.#create(this.#page).finally(() => (this.#isCreating = false));
  }

  static #onAddParty(this: HallWindow): void {
    this.#addAll(({ user, actor }) => user !== null && actor !== null);
  }

  static #onAddRegulars(this: HallWindow): void {
    this.#addAll(({ group }) => group === "regulars");
  }

  static #onAddPicked(this: HallWindow): void {
    this.#editDraft((draft) => this.#addPicked(draft));
  }

  static #onMoveUp(this: HallWindow, _event: PointerEvent, button: HTMLElement): void {
    this.#move(button, -1);
  }

  static #onMoveDown(this: HallWindow, _event: PointerEvent, button: HTMLElement): void {
    this.#move(button, 1);
  }

  static #onRemove(this: HallWindow, _event: PointerEvent, { dataset }: HTMLElement): void {
    this.#editDraft((draft) => (draft.roster = draft.roster.filter(({ key }) => key !== dataset.key)));
  }

  static #onUseActor(this: HallWindow, _event: PointerEvent, { dataset }: HTMLElement): void {
    this.#editDraft((draft) => {
      const offer = draft.clash?.offers.find(({ key }) => key === dataset.offer);
      draft.roster = draft.roster.map((choice) => (offer && choice.key === dataset.key ? offer : choice));
    });
  }

  static #onKeepNamesake(this: HallWindow, _event: PointerEvent, { dataset }: HTMLElement): void {
    this.#editDraft((draft) => draft.keepNamesakes(dataset.key ?? ""));
  }

  static #onAddBonus(this: HallWindow): void {
    this.#editDraft((draft) => draft.ownBonuses.push({ id: newId(), name: "", points: "1" }));
  }

  static async #onRemoveBonus(
    this: HallWindow,
    _event: PointerEvent,
    { dataset: { key } }: HTMLElement,
  ): Promise<void> {
    const bonuses = this.#page instanceof CompetitionDraft ? this.#page.ownBonuses : [];
    const name = bonuses.find(({ id }) => id === key)?.name.trim();
    if (name && !(await confirmed("TAVERN.Confirm.DropBonus", { name }))) return;
    this.#editDraft((draft) => (draft.ownBonuses = draft.ownBonuses.filter(({ id }) => id !== key)));
  }

  static #onShowPage(this: HallWindow, _event: PointerEvent, { dataset: { page } }: HTMLElement): void {
    this.#showPage(page === "league" || page === "tournament" ? HallWindow.#drafts[page] : undefined);
  }

  static #onPickFile(this: HallWindow): void {
    this.element.querySelector<HTMLInputElement>('[type="file"]')?.click();
  }

  static async #onOpen(this: HallWindow, _event: PointerEvent, button: HTMLElement): Promise<void> {
    await Promise.all([showCompetition(button.dataset.id ?? ""), this.close()]);
  }
}
