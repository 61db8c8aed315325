import * as v from "valibot";
import { chosenFormulas, saveFormulas } from "../../foundry/checks/formula-setting.js";
import { presetFormulas } from "../../foundry/checks/presets.js";
import { MODULE_ID } from "../../foundry/module.js";
import { templatePath } from "../../foundry/text/templates.js";
import { CHECKS } from "../../table/roleplay/checks.js";
import { confirmed } from "../framework/confirm.js";
import { showWindow } from "../framework/show-window.js";
import type { WindowOptions } from "../framework/window.js";
import { describeFormulas, saveProblem, type CheckSettingsContext } from "./check-settings-context.js";
import { TavernSettingsWindow } from "./tavern-settings-window.js";

const WINDOW_ID = `${MODULE_ID}-check-settings`;

const formSchema = v.object(v.entriesFromList(CHECKS, v.pipe(v.string(), v.trim())));

export class CheckSettings extends TavernSettingsWindow<CheckSettingsContext> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: WINDOW_ID,
    window: { title: "TAVERN.Checks.Settings.Title" },
    position: { width: 640, height: 600 },
    actions: { restore: CheckSettings.#onRestore },
  };
  static override PARTS = { main: { template: templatePath("settings/checks") } };

  protected readonly notSavedKey = "TAVERN.Checks.Settings.NotSaved";
  #draft = chosenFormulas();
  /** Set by a refused save, and shown until the draft is mended. */
  #saveProblem: string | undefined;

  static async open(): Promise<void> {
    await showWindow(WINDOW_ID, () => new CheckSettings());
  }

  protected draftContext(): CheckSettingsContext {
    return { ...describeFormulas(this.#draft, this.sample), saveProblem: this.#saveProblem };
  }

  protected updateDraft(values: unknown): void {
    this.#draft = v.parse(formSchema, values);
    this.#saveProblem &&= saveProblem(this.#draft);
  }

  protected validateDraft(): boolean {
    this.#saveProblem = saveProblem(this.#draft);
    return this.#saveProblem === undefined;
  }

  protected saveDraft(): Promise<void> {
    return saveFormulas(this.#draft);
  }

  static async #onRestore(this: CheckSettings, _event: PointerEvent, button: HTMLElement): Promise<void> {
    // A redraw does not overwrite the field that has the focus, and not every browser moves it to a clicked button.
    button.focus();
    if (!(await confirmed("TAVERN.Confirm.RestoreChecks"))) return;
    this.#draft = presetFormulas();
    this.#saveProblem = undefined;
    this.redraw();
  }
}
