import { dequal } from "dequal/lite";
import type { Recipe } from "../../engine/contracts/recipe.js";
import { MODULE_ID } from "../../foundry/module.js";
import { clock } from "../../foundry/ports/clock.js";
import { worldGames } from "../../foundry/settings/games.js";
import { localize } from "../../foundry/text/localize.js";
import { sentence } from "../../foundry/text/messages.js";
import { templatePath } from "../../foundry/text/templates.js";
import type { Cancel } from "../../table/ports.js";
import { describeOdds, type OddsLine } from "../board/game-uis.js";
import { confirmed } from "../framework/confirm.js";
import type { ClickAction } from "../framework/handlers.js";
import { showWindow } from "../framework/show-window.js";
import { isField, TavernWindow, type FormField, type WindowOptions } from "../framework/window.js";
import { RulesWindow } from "../rules/rules-window.js";
import { discardEditing, keepEditing, outdatedWords, readEditing, type Editing } from "./editing.js";
import { addEntry, removeEntry, setField } from "./form/draft.js";
import { fieldLabel } from "./form/field-names.js";
import { describeForm, type FormContext } from "./form/form-context.js";
import type { Problem } from "./form/read-draft.js";
import { changeGames } from "./save-games.js";
import { tryRecipe } from "./try-recipe.js";
import { freeId, storedId, withRecipe } from "./world-games.js";

export const RECIPE_WINDOW_ID = `${MODULE_ID}-recipe`;
/** Solving can take 200 ms, so it waits for a pause in the typing. */
const PAUSE_MS = 400;

interface RecipeContext {
  form: FormContext;
  kind: string;
  problem: Problem | false;
  /** Why the last save failed. */
  failure: string | undefined;
  outdated: { field: string; text: string }[];
  odds: OddsLine[];
  /** The odds are those of an earlier draft. */
  isSolving: boolean;
}

/** Runs when the GM leaves by a button, with the id of the game if it was saved. */
type Leave = (savedId?: string) => Promise<void>;

/** The form for one recipe, with its odds beside it. */
export class RecipeWindow extends TavernWindow<RecipeContext> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: RECIPE_WINDOW_ID,
    window: { title: "TAVERN.Maker.Open" },
    position: { width: 920, height: 570 },
    actions: {
      addEntry: RecipeWindow.#onAddEntry,
      removeEntry: RecipeWindow.#onRemoveEntry,
      showField: RecipeWindow.#onShowField,
      rules: RecipeWindow.#recipeAction((window, recipe) => window.#showRules(recipe)),
      tryIt: RecipeWindow.#recipeAction((_window, recipe) => tryRecipe(recipe)),
      save: RecipeWindow.#recipeAction((window, recipe) => window.#save(recipe)),
      cancel: RecipeWindow.#onCancel,
    },
  };
  static override PARTS = {
    main: {
      template: templatePath("game-maker/recipe"),
      templates: ["field", "conditions", "bets"].map((name) => templatePath(`game-maker/${name}`)),
    },
  };

  readonly #editing: Editing;
  readonly #leave: Leave;
  #read: Recipe | Problem;
  #odds: OddsLine[] = [];
  #cancelSolving: Cancel | undefined;
  #failure: string | undefined;
  #isBusy = false;
  /** The path of a field or a list that gets the focus after the next render. */
  #focusNext: string | undefined;

  constructor(editing: Editing, leave: Leave) {
    super();
    this.#editing = editing;
    this.#leave = leave;
    this.#read = readEditing(editing);
  }

  static async open(editing: Editing, leave: Leave): Promise<void> {
    const window = await showWindow(RECIPE_WINDOW_ID, () => new RecipeWindow(editing, leave));
    if (window instanceof RecipeWindow) window.#focus("name");
  }

  get #problem(): Problem | undefined {
    return "problem" in this.#read ? this.#read : undefined;
  }

  protected override tablesChanged(): void {
    // The form shows nothing of the tables.
  }

  protected describe(): RecipeContext {
    const { draft } = this.#editing;
    const problem = this.#problem;
    return {
      form: describeForm(draft, problem?.field),
      kind: localize(`TAVERN.Maker.Family.${draft.family}.Name`),
      problem: problem ?? false,
      failure: this.#failure,
      outdated: (problem ? [] : outdatedWords(this.#editing)).map((field) => ({
        field,
        text: localize("TAVERN.Maker.Outdated", { field: fieldLabel(field) }),
      })),
      odds: problem ? [] : this.#odds,
      isSolving: this.#cancelSolving !== undefined,
    };
  }

  protected override listen(): void {
    this.element.addEventListener("input", ({ target }) => {
      if (isField(target)) this.#onInput(target);
    });
    this.#solveAfter(0);
  }

  protected override drawn(): void {
    if (this.#focusNext) this.#focus(this.#focusNext);
    this.#focusNext = undefined;
  }

  protected override closed(): void {
    this.#cancelSolving?.();
  }

  /** A long form is slow to draw, so a keystroke redraws it at once only if it makes or mends a fault. */
  #onInput(field: FormField): void {
    const before = this.#problem;
    setField(
      this.#editing.draft,
      field.name,
      field.type === "checkbox" && "checked" in field ? field.checked : field.value,
    );
    this.#changed();
    if (!field.type.startsWith("text") || !dequal(before, this.#problem)) this.redraw();
  }

  #changed(): void {
    keepEditing(this.#editing);
    this.#read = readEditing(this.#editing);
    this.#failure = undefined;
    this.#solveAfter(PAUSE_MS);
  }

  #solveAfter(ms: number): void {
    this.#cancelSolving?.();
    this.#cancelSolving = clock.after(ms, () => {
      this.#cancelSolving = undefined;
      this.#odds = "problem" in this.#read ? [] : describeOdds(this.#read);
      this.redraw();
    });
  }

  /** Focuses the field with this path, or the first one under it. */
  #focus(path: string): void {
    const field = [...this.element.querySelectorAll("[name]")]
      .filter((element) => isField(element))
      .find(({ name }) => `${name}.`.startsWith(`${path}.`));
    field?.closest("details")?.setAttribute("open", "");
    field?.focus();
    if (field && "select" in field) field.select();
  }

  #showRules(recipe: Recipe): Promise<void> {
    return RulesWindow.open({ game: recipe.id, recipe, money: "chips" }, this.position);
  }

  async #save(recipe: Recipe): Promise<void> {
    const { origin, isSaved } = this.#editing;
    const stored = isSaved && worldGames()?.recipes.find((one) => storedId(one) === origin.id);
    const hasChanged = stored && !dequal(stored, origin);
    if (hasChanged && !(await confirmed("TAVERN.Maker.Confirm.Replace", { name: origin.name }))) return;
    let { id } = recipe;
    const refusal = await changeGames((games) => {
      if (!isSaved) id = freeId(games, recipe.name);
      return withRecipe(games, { ...recipe, id });
    });
    this.#failure = refusal && sentence(refusal.refused);
    if (refusal) return;
    keepEditing(undefined);
    await Promise.all([this.#leave(id), this.close()]);
  }

  /** An action that needs a recipe. While the form has a fault, it goes to the faulty field instead. */
  static #recipeAction(run: (window: RecipeWindow, recipe: Recipe) => Promise<void>): ClickAction<RecipeWindow> {
    return async function () {
      if ("problem" in this.#read) return this.#focus(this.#read.field ?? "rules");
      if (this.#isBusy) return;
      this.#isBusy = true;
      try {
        await run(this, this.#read);
      } finally {
        this.#isBusy = false;
        this.redraw();
      }
    };
  }

  static #onAddEntry(this: RecipeWindow, _event: PointerEvent, { dataset: { path = "" } }: HTMLElement): void {
    const added = addEntry(this.#editing.draft, path);
    this.#focusNext = path === "bets" ? `${added}.pays` : added;
    this.#changed();
    this.redraw();
  }

  static #onRemoveEntry(this: RecipeWindow, _event: PointerEvent, button: HTMLElement): void {
    // A redraw does not overwrite the field that has the focus, and not every browser moves it to a clicked button.
    button.focus();
    removeEntry(this.#editing.draft, button.dataset.path ?? "");
    this.#changed();
    this.redraw();
  }

  static #onShowField(this: RecipeWindow, _event: PointerEvent, { dataset: { path = "" } }: HTMLElement): void {
    this.#focus(path);
  }

  static async #onCancel(this: RecipeWindow): Promise<void> {
    if (await discardEditing()) await Promise.all([this.#leave(), this.close()]);
  }
}
