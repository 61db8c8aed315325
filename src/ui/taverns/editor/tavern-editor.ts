import * as v from "valibot";
import type { OptionValue } from "../../../engine/options.js";
import { MODULE_ID } from "../../../foundry/module.js";
import { secretStore } from "../../../foundry/ports/local-storage.js";
import { findActor } from "../../../foundry/ports/people.js";
import { store } from "../../../foundry/ports/store.js";
import { localize } from "../../../foundry/text/localize.js";
import { notify, sentence } from "../../../foundry/text/messages.js";
import { templatePath } from "../../../foundry/text/templates.js";
import { moneySchema } from "../../../table/model/table.js";
import { isCrooked, npcKey } from "../../../table/roleplay/crooked-npcs.js";
import { findTavern } from "../../../table/taverns/tavern-slots.js";
import { MAX_REGULARS, type Tavern } from "../../../table/taverns/tavern.js";
import { scrollToOpenedFolds } from "../../framework/forms.js";
import { dropTarget, partForm, type ClickAction, type FormSubmission } from "../../framework/handlers.js";
import { showTavern } from "../../framework/navigation.js";
import { showWindow } from "../../framework/show-window.js";
import { isField, TavernWindow, type WindowOptions } from "../../framework/window.js";
import { tickCrooked } from "../../lobby/crooked-ticks.js";
import { seatForDroppedActor } from "../../shared/actor-drop.js";
import { describeHosting, hostHere, type HostingContext } from "../../shared/hosting.js";
import { takePickedNpc } from "../../shared/npc-picker.js";
import { saveTavern, unusedName } from "../tavern-actions.js";
import { editDraft } from "./edit-draft.js";
import { describeForm, type FormContext } from "./editor-context.js";
import { FieldProblem, readDraft } from "./read-draft.js";
import { TavernDraft, type DraftSource } from "./tavern-draft.js";

interface EditorContext extends FormContext {
  hosting: HostingContext;
  problem: string | undefined;
  saving: boolean;
}

/** By window id. A draft that was changed outlasts its window, since Escape closes every window at once. */
const unsaved = new Map<string, TavernDraft>();

/** Makes or changes one tavern. */
export class TavernEditor extends TavernWindow<EditorContext> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 640, height: 570 },
    actions: {
      chooseMoney: TavernEditor.#change((draft, id) => (draft.money = v.parse(moneySchema, id))),
      removeRegular: TavernEditor.#change(
        (draft, id) => (draft.regulars = draft.regulars.filter((one) => one.id !== id)),
      ),
      removePicture: TavernEditor.#change((draft, id) => draft.setPicture(id, "")),
      pickPicture: TavernEditor.#onPickPicture,
      openRegular: TavernEditor.#onOpenRegular,
      save: TavernEditor.#onSave,
      discard: TavernEditor.#onDiscard,
      hostHere,
    },
  };
  static override PARTS = {
    main: {
      template: templatePath("taverns/editor"),
      templates: ["editor-regulars", "editor-folds"].map((name) => templatePath(`taverns/${name}`)),
      forms: { '[name="npcPicker"]': partForm(TavernEditor.#onPickRegular, { submitOnChange: true }) },
    },
  };

  readonly #draft: TavernDraft;
  readonly #dropTarget = dropTarget(
    () => game.user.isGM,
    (event) => this.#onDrop(event),
  );
  #openRegular: string | undefined;
  /** A form that is still being filled in is not told what it lacks. */
  #hasTriedSaving = false;
  #refusal: string | undefined;
  #saving = false;

  constructor(id: string, draft: TavernDraft) {
    super({ id });
    this.#draft = draft;
  }

  static create(): Promise<void> {
    return TavernEditor.#open("new", () => new TavernDraft());
  }

  static edit(tavern: Tavern): Promise<void> {
    return TavernEditor.#open(tavern.id, () => new TavernDraft(tavern, tavern.id));
  }

  static copy(id: string, source: DraftSource): Promise<void> {
    return TavernEditor.#open(`copy-${id}`, () => new TavernDraft({ ...source, name: unusedName(source.name) }));
  }

  static async #open(key: string, begin: () => TavernDraft): Promise<void> {
    const id = `${MODULE_ID}-editor-${key}`;
    await showWindow(id, () => new TavernEditor(id, unsaved.get(id) ?? begin()));
  }

  override get title(): string {
    return localize(`TAVERN.Tavern.Editor.${findTavern(store, this.#draft.id) ? "Title" : "NewTitle"}`);
  }

  protected describe(): EditorContext {
    const read = this.#hasTriedSaving ? readDraft(this.#draft) : undefined;
    return {
      ...describeForm(this.#draft, this.#openRegular),
      hosting: describeHosting(),
      problem: read instanceof FieldProblem ? read.message : this.#refusal,
      saving: this.#saving,
    };
  }

  protected override listen(): void {
    this.element.addEventListener("input", ({ target }) => {
      if (!isField(target) || target.form) return;
      let value: OptionValue = target.value;
      if (target.type === "checkbox" && "checked" in target) value = target.checked;
      else if (target.type === "number" && value !== "") value = Number(value);
      editDraft(this.#draft, target.name, value);
      this.#changed();
    });
    scrollToOpenedFolds(this.element);
  }

  protected override drawn(): void {
    this.#dropTarget.bind(this.element);
  }

  #changed(): void {
    unsaved.set(this.id, this.#draft);
    this.#refusal = undefined;
    this.redraw();
  }

  #addRegular(who: { actor?: string; name?: string }): void {
    if (this.#draft.regulars.length >= MAX_REGULARS)
      return void notify("warn", { key: "TAVERN.Tavern.Editor.Full", args: { max: MAX_REGULARS } });
    this.#draft.addRegular(who);
    this.#changed();
  }

  #onDrop(event: DragEvent): void {
    const dropped = seatForDroppedActor(event);
    const user = game.users.find(({ id, character }) =>
      dropped?.kind === "actor" ? character?.uuid === dropped.actor : dropped?.kind === "player" && id === dropped.user,
    );
    const actor = dropped?.kind === "actor" ? findActor(dropped.actor) : user?.character;
    if (!actor) return;
    if (user && !user.isGM) notify("warn", { key: "TAVERN.Tavern.Setup.Character", args: { seat: actor.name } });
    else this.#addRegular({ actor: actor.uuid });
  }

  /** Unfolds whatever hides a field, and puts the focus there. */
  async #reveal(name: string): Promise<void> {
    const [, id] = name.split(".");
    if (this.#draft.regulars.some((regular) => regular.id === id)) this.#openRegular = id;
    await this.render();
    const field = this.element.querySelector<HTMLElement>(`[name="${CSS.escape(name)}"]`);
    for (const fold of this.element.querySelectorAll("details")) if (fold.contains(field)) fold.open = true;
    field?.focus();
  }

  async #storeCrookedTicks(): Promise<void> {
    for (const regular of this.#draft.regulars) {
      if (regular.crooked !== (isCrooked(secretStore, npcKey(regular)) ?? false))
        await tickCrooked(regular, regular.crooked);
    }
  }

  /** An action that is given the draft and its button's `data-id`. */
  static #change(run: (draft: TavernDraft, id: string) => unknown): ClickAction<TavernEditor> {
    return function (_event, { dataset: { id = "" } }) {
      run(this.#draft, id);
      this.#changed();
    };
  }

  static #onOpenRegular(this: TavernEditor, _event: PointerEvent, { dataset: { id } }: HTMLElement): void {
    this.#openRegular = this.#openRegular === id ? undefined : id;
    this.redraw();
  }

  static #onPickRegular(this: TavernEditor, ...submission: FormSubmission): void {
    const picked = takePickedNpc(...submission);
    if (picked) this.#addRegular(picked);
  }

  static async #onPickPicture(this: TavernEditor, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    const { id = "", current } = dataset;
    const callback = (path: string): void => {
      this.#draft.setPicture(id, path);
      this.#changed();
    };
    await new foundry.applications.apps.FilePicker.implementation({ type: "image", current, callback }).browse();
  }

  static async #onSave(this: TavernEditor, _event: PointerEvent, { dataset }: HTMLElement): Promise<void> {
    if (this.#saving) return;
    // A name that was typed for a regular is not lost for want of a click on Add.
    this.element.querySelector("form")?.requestSubmit();
    const { id, money } = this.#draft;
    const setup = readDraft(this.#draft);
    this.#hasTriedSaving = true;
    if (setup instanceof FieldProblem) return this.#reveal(setup.field);
    this.#saving = true;
    this.redraw();
    const opens = "opens" in dataset;
    const answer = await saveTavern(id, { ...setup, open: opens || (findTavern(store, id)?.open ?? false) });
    this.#saving = false;
    this.#refusal = answer && sentence(answer.refused, { seats: [], money });
    if (answer) return this.redraw();
    unsaved.delete(this.id);
    await Promise.all([this.#storeCrookedTicks(), opens && showTavern(id), this.close()]);
  }

  static async #onDiscard(this: TavernEditor): Promise<void> {
    unsaved.delete(this.id);
    await this.close();
  }
}
