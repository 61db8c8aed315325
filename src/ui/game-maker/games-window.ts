import * as v from "valibot";
import type { GameRef, Recipe } from "../../engine/contracts/recipe.js";
import { isRefusal, type Message, type Refusal } from "../../engine/message.js";
import { playableGame } from "../../engine/registry.js";
import { MODULE_ID } from "../../foundry/module.js";
import { worldGames } from "../../foundry/settings/games.js";
import { gameName, originalGameName } from "../../foundry/text/game-text.js";
import { sentence } from "../../foundry/text/messages.js";
import { templatePath } from "../../foundry/text/templates.js";
import { GAME_ID } from "../../util/schemas.js";
import { confirmed } from "../framework/confirm.js";
import type { ClickAction } from "../framework/handlers.js";
import { openLobby } from "../framework/navigation.js";
import { showWindow } from "../framework/show-window.js";
import { isField, TavernWindow, type FormField, type WindowOptions } from "../framework/window.js";
import { TableDraft } from "../lobby/table-draft.js";
import { discardEditing, editingOf, unsavedEditing, type Editing } from "./editing.js";
import { describeGames, journalLink, type GamesContext } from "./games-context.js";
import { downloadRecipes, readRecipeFile } from "./recipe-files.js";
import { RECIPE_WINDOW_ID, RecipeWindow } from "./recipe-window.js";
import { changeGames, type GamesChange } from "./save-games.js";
import { blankRecipe, copyOf, FAMILY_IDS } from "./starting-points.js";
import { playableRecipes, storedId, withImported, withName, withoutRecipe, withShown } from "./world-games.js";

const WINDOW_ID = `${MODULE_ID}-games`;

/** What came of the GM's last action. */
interface Report {
  lines: string[];
  isProblem: boolean;
}

/** The stored recipe that a button is for: by its id, or by its place if it cannot be played. */
function storedFor({ dataset: { id, index } }: HTMLElement): unknown {
  const recipes = worldGames()?.recipes ?? [];
  return id ? recipes.find((stored) => storedId(stored) === id) : recipes[Number(index)];
}

/** Lists the world's games, to rename, hide, export or import them, and leads to the form for a GM's own. */
export class GamesWindow extends TavernWindow<GamesContext & { report: Report | undefined }> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: WINDOW_ID,
    window: { title: "TAVERN.Maker.Title" },
    position: { width: 920, height: 570 },
    actions: {
      newGame: GamesWindow.#onNewGame,
      copyGame: GamesWindow.#gameAction((window, ref) => window.#start(copyOf(ref))),
      editGame: GamesWindow.#gameAction((window, { recipe }) => window.#start(recipe, { isSaved: true })),
      playGame: GamesWindow.#gameAction((window, ref) => window.#play(ref)),
      copyLink: GamesWindow.#gameAction((window, ref) => window.#copyLink(ref)),
      deleteGame: GamesWindow.#onDelete,
      exportGame: GamesWindow.#onExport,
      exportAll: GamesWindow.#onExportAll,
      pickFile: GamesWindow.#onPickFile,
      resume: GamesWindow.#onResume,
      discard: GamesWindow.#onDiscard,
    },
  };
  static override PARTS = {
    main: { template: templatePath("game-maker/games"), templates: [templatePath("game-maker/game-row")] },
  };

  #report: Report | undefined;
  #pendingWrites = 0;

  /** `savedId` is a game that has just been saved. */
  static async open(savedId?: string): Promise<void> {
    const window = await showWindow(WINDOW_ID, () => new GamesWindow());
    const saved = playableGame(savedId);
    if (saved && window instanceof GamesWindow)
      window.#tell({ key: "TAVERN.Maker.Saved", args: { name: gameName(saved) } });
  }

  protected describe(): GamesContext & { report: Report | undefined } {
    return { ...describeGames(), report: this.#report };
  }

  protected override listen(): void {
    this.element.addEventListener("change", ({ target }) => {
      if (isField(target)) void this.#onChange(target);
    });
  }

  /** A redraw during a write would put back the tick or the name that is being changed. One follows each write. */
  protected override redraw(): void {
    if (this.#pendingWrites === 0) super.redraw();
  }

  #change(change: GamesChange): Promise<Refusal | undefined> {
    this.#pendingWrites += 1;
    return changeGames(change).finally(() => (this.#pendingWrites -= 1));
  }

  #tell(...messages: Message[]): void {
    this.#report = { lines: messages.map((message) => sentence(message)), isProblem: false };
    this.redraw();
  }

  /** With no refusal, this clears the last report. */
  #warn(refusal: Refusal | undefined, ...more: Message[]): void {
    this.#report = refusal && { lines: [refusal.refused, ...more].map((one) => sentence(one)), isProblem: true };
    this.redraw();
  }

  async #onChange(field: FormField): Promise<void> {
    if (!("checked" in field)) return;
    if (field.type === "file") return this.#import(field);
    const ref = playableGame(field.dataset.id);
    if (!ref) return;
    const { checked, value } = field;
    if (field.type === "checkbox")
      return this.#warn(await this.#change((games) => withShown(games, ref.game, checked)));
    // A game that is given its own name back follows its translations again.
    const name = !ref.recipe && value.trim() === originalGameName(ref) ? "" : value.trim();
    this.#warn(await this.#change((games) => withName(games, ref.game, name)));
  }

  async #import(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const recipes = await readRecipeFile(file);
    // Otherwise the same file, once mended, could not be picked again.
    input.value = "";
    let news: Message[] = [];
    const refusal = isRefusal(recipes)
      ? recipes
      : await this.#change((games) => {
          const result = withImported(games, recipes);
          if (isRefusal(result)) return result;
          news = result.outcomes.map(({ kind, recipe: { id, name } }) => ({
            key: `TAVERN.Maker.Import.${kind}`,
            args: { id, name },
          }));
          return result.games;
        });
    if (refusal) this.#warn(refusal, { key: "TAVERN.Hall.Import.Unchanged" });
    else this.#tell(...news);
  }

  async #start(origin: Recipe | undefined, { isSaved = false } = {}): Promise<void> {
    if (!origin || !(await discardEditing())) return;
    await foundry.applications.instances.get(RECIPE_WINDOW_ID)?.close();
    await this.#edit(editingOf(origin, { isSaved }));
  }

  async #edit(editing: Editing): Promise<void> {
    await this.close();
    await RecipeWindow.open(editing, GamesWindow.open);
  }

  /** An open lobby has read its draft already, so it is closed first. */
  async #play({ game }: GameRef): Promise<void> {
    await foundry.applications.instances.get(`${MODULE_ID}-lobby`)?.close();
    new TableDraft().choose({ game });
    await Promise.all([openLobby(), this.close()]);
  }

  /** Foundry's helper works over plain http, where `navigator.clipboard` is missing, but not from a detached window. */
  async #copyLink(ref: GameRef): Promise<void> {
    const copying = game.clipboard.copyPlainText(journalLink(ref));
    const isCopied = await copying.then(() => this.element.ownerDocument === document).catch(() => false);
    this.#tell({ key: `TAVERN.Maker.${isCopied ? "LinkCopied" : "LinkNotCopied"}` });
  }

  /** An action that is given the game of its button's `data-id`. */
  static #gameAction(run: (window: GamesWindow, ref: GameRef) => Promise<void>): ClickAction<GamesWindow> {
    return async function (_event, { dataset }) {
      const ref = playableGame(dataset.id);
      if (ref) await run(this, ref);
    };
  }

  static async #onNewGame(this: GamesWindow, _event: PointerEvent, button: HTMLElement): Promise<void> {
    await this.#start(blankRecipe(v.parse(v.picklist(FAMILY_IDS), button.dataset.id)));
  }

  static async #onDelete(this: GamesWindow, _event: PointerEvent, button: HTMLElement): Promise<void> {
    const stored = storedFor(button);
    const name = playableGame(button.dataset.id)?.recipe?.name ?? storedId(stored);
    if (await confirmed("TAVERN.Maker.Confirm.Delete", { name }))
      this.#warn(await this.#change((games) => withoutRecipe(games, stored)));
  }

  static #onExport(_event: PointerEvent, button: HTMLElement): void {
    const stored = storedFor(button);
    downloadRecipes(stored, GAME_ID.test(storedId(stored)) ? storedId(stored) : `${MODULE_ID}-recipe`);
  }

  static #onExportAll(): void {
    const games = worldGames();
    if (games) downloadRecipes(playableRecipes(games), `${MODULE_ID}-recipes`);
  }

  static #onPickFile(this: GamesWindow): void {
    this.element.querySelector<HTMLInputElement>('[type="file"]')?.click();
  }

  static async #onResume(this: GamesWindow): Promise<void> {
    const unsaved = unsavedEditing();
    if (unsaved) await this.#edit(unsaved);
  }

  static async #onDiscard(this: GamesWindow): Promise<void> {
    if (await discardEditing()) await foundry.applications.instances.get(RECIPE_WINDOW_ID)?.close();
    this.redraw();
  }
}
