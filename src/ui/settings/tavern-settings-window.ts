import * as v from "valibot";
import type { LanguageKey } from "../../engine/language-key.js";
import { MODULE_ID } from "../../foundry/module.js";
import { findActor } from "../../foundry/ports/people.js";
import { notify } from "../../foundry/text/messages.js";
import { formValues, watchForm, type SelectContext } from "../framework/forms.js";
import { TavernWindow, type WindowOptions } from "../framework/window.js";

const sampleSchema = v.object({ sample: v.string() });

/** A form that edits a draft of one world setting, and previews it on an actor of the GM's choice. */
export abstract class TavernSettingsWindow<Context extends object> extends TavernWindow {
  static override DEFAULT_OPTIONS: WindowOptions = { tag: "form", form: { handler: TavernSettingsWindow.#onSubmit } };

  /** The language key of the warning for a write that failed. */
  protected abstract readonly notSavedKey: LanguageKey;
  #sampleUuid = (game.actors.find((actor) => actor.hasPlayerOwner) ?? game.actors.contents[0])?.uuid ?? "";

  protected get sample(): Actor.Implementation | undefined {
    return findActor(this.#sampleUuid);
  }

  protected abstract draftContext(): Context;
  /** Copies the form's values into the draft. */
  protected abstract updateDraft(values: unknown): void;
  /** Whether the draft may be saved. If not, the next render says why. */
  protected abstract validateDraft(): boolean;
  protected abstract saveDraft(): Promise<void>;

  protected describe(): Context & { actors: SelectContext } {
    const options = game.actors
      .map(({ uuid, name }) => ({ value: uuid, label: name }))
      .sort((a, b) => a.label.localeCompare(b.label));
    return { ...this.draftContext(), actors: { options, selected: this.#sampleUuid } };
  }

  protected override listen(): void {
    watchForm(this.form, (values) => {
      if (v.is(sampleSchema, values)) this.#sampleUuid = values.sample;
      this.updateDraft(values);
      this.redraw();
    });
  }

  static async #onSubmit(
    this: TavernSettingsWindow<object>,
    _event: Event,
    _form: HTMLFormElement,
    formData: foundry.applications.ux.FormDataExtended,
  ): Promise<void> {
    this.updateDraft(formValues(formData));
    if (!game.user.can("SETTINGS_MODIFY")) return void notify("warn", { key: "TAVERN.Refused.SettingsPermission" });
    if (!this.validateDraft()) return this.redraw();
    try {
      await this.saveDraft();
    } catch (error) {
      console.warn(`${MODULE_ID} |`, error);
      notify("warn", { key: this.notSavedKey });
      return;
    }
    await this.close();
  }
}
