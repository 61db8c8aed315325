import * as v from "valibot";
import { coinChoice, isUndecided, MAX_FIELDS } from "../../foundry/coins/coin-setting.js";
import { labelFor } from "../../foundry/coins/field-suggestions.js";
import { presetLayout } from "../../foundry/coins/presets.js";
import { MODULE_ID } from "../../foundry/module.js";
import { saveSetting } from "../../foundry/settings/save-setting.js";
import { templatePath } from "../../foundry/text/templates.js";
import { confirmed } from "../framework/confirm.js";
import { showWindow } from "../framework/show-window.js";
import type { WindowOptions } from "../framework/window.js";
import { canSave, describeChoice, type CoinSettingsContext } from "./coin-settings-context.js";
import { TavernSettingsWindow } from "./tavern-settings-window.js";

const WINDOW_ID = `${MODULE_ID}-coin-settings`;

const text = v.pipe(v.string(), v.trim());
/** A field that is disabled or not shown has no value, and the draft then keeps its own. */
const formSchema = v.object({
  keepsDecimals: v.optional(v.boolean()),
  fields: v.optional(
    v.record(
      v.string(),
      v.object({ path: text, label: text, singular: text, worth: v.optional(text), spoken: v.optional(v.boolean()) }),
    ),
  ),
});

export class CoinSettings extends TavernSettingsWindow<CoinSettingsContext> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: WINDOW_ID,
    window: { title: "TAVERN.Coin.Settings.Title", icon: "fa-solid fa-coins" },
    position: { width: 748, height: 620 },
    actions: {
      source: CoinSettings.#onSource,
      addCoin: CoinSettings.#onAddCoin,
      removeCoin: CoinSettings.#onRemoveCoin,
    },
  };
  static override PARTS = { main: { template: templatePath("settings/coin") } };

  protected readonly notSavedKey = "TAVERN.Coin.Settings.NotSaved";
  readonly #draft = coinChoice();

  static async open(): Promise<void> {
    await showWindow(WINDOW_ID, () => new CoinSettings());
  }

  protected draftContext(): CoinSettingsContext {
    return describeChoice(this.#draft, this.sample);
  }

  protected updateDraft(values: unknown): void {
    const { keepsDecimals = this.#draft.keepsDecimals, fields: rows } = v.parse(formSchema, values);
    this.#draft.keepsDecimals = keepsDecimals;
    for (const [index, field] of this.#draft.fields.entries()) {
      const row = rows?.[index];
      if (!row) continue;
      field.path = row.path;
      field.label = row.label;
      field.singular = row.singular || undefined;
      field.spoken = row.spoken ?? field.spoken;
      // Digits only, since `Number` would read "1.000" as 1.
      if (row.worth !== undefined) field.worth = /^\d{1,15}$/.test(row.worth) ? Number(row.worth) : 0;
    }
  }

  protected validateDraft(): boolean {
    return canSave(this.#draft, this.sample);
  }

  protected saveDraft(): Promise<void> {
    const hadPreset = isUndecided(this.#draft) && presetLayout() !== undefined && { hadPreset: true };
    return saveSetting("coin", { ...structuredClone(this.#draft), ...hadPreset });
  }

  static #onSource(this: CoinSettings, _event: PointerEvent, button: HTMLElement): void {
    const { id } = button.dataset;
    if (id === "preset" || id === "itemPiles" || id === "fields" || id === "chips") this.#draft.source = id;
    this.redraw();
  }

  static #onAddCoin(this: CoinSettings, event: PointerEvent, button: HTMLElement): void {
    // The second click of two would land on the next suggestion.
    if (event.detail > 1) return;
    const { fields } = this.#draft;
    const { path = "" } = button.dataset;
    // No worth is guessed: a wrong one could be saved unnoticed.
    if (fields.length < MAX_FIELDS) fields.push({ path, label: labelFor(path), worth: 0, spoken: true });
    this.redraw();
  }

  static async #onRemoveCoin(this: CoinSettings, event: PointerEvent, button: HTMLElement): Promise<void> {
    const field = this.#draft.fields[Number(button.dataset.row)];
    if (!field || event.detail > 1) return;
    const isFilledIn = field.worth > 0 || this.#draft.keepsDecimals;
    if (isFilledIn && !(await confirmed("TAVERN.Confirm.RemoveCoin", { name: field.label }))) return;
    this.#draft.fields = this.#draft.fields.filter((other) => other !== field);
    this.redraw();
  }
}
