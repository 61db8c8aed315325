import { phaseOf, type Table } from "../../../table/model/table.js";
import type { FormDraft } from "./form-draft.js";
import { NextTermsPanel, type NextTermsContext } from "./next-terms-panel.js";
import { PlayOnForm, type PlayOnFormContext } from "./play-on-form.js";
import { stepInButtons, StepInPanel, type StepInButton, type StepInContext } from "./step-in-panel.js";

export interface PanelFormsContext {
  /** For a GM at a table with NPCs. */
  stepInButtons: (StepInButton | false)[] | false;
  stepIn: StepInContext | undefined;
  nextTerms: NextTermsContext | undefined;
  playOnForm: PlayOnFormContext | false;
}

/** The side panel's forms for NPCs and for the games to come. Each is marked `data-panel-form`, and known by its name. */
export class PanelForms {
  readonly stepIn = new StepInPanel();
  readonly nextTerms = new NextTermsPanel();
  readonly #playOn = new PlayOnForm();
  readonly #drafts: Record<string, FormDraft<never>> = {
    speech: this.stepIn.speech,
    extraPledge: this.stepIn.pledge,
    nextTerms: this.nextTerms.draft,
    playOn: this.#playOn.draft,
  };

  describe(table: Table, panel: string | undefined): PanelFormsContext {
    const { isGM } = game.user;
    return {
      stepInButtons: isGM && table.seats.some(({ user }) => user === null) && stepInButtons(table),
      stepIn: panel === "stepIn" ? this.stepIn.describe(table) : undefined,
      nextTerms: panel === "nextTerms" && phaseOf(table) === "over" ? this.nextTerms.describe(table) : undefined,
      playOnForm: isGM && panel === "menu" && !table.fixture && !table.playOn && this.#playOn.describe(table),
    };
  }

  fillIn(form: HTMLFormElement, field: string, value: string): void {
    this.#drafts[form.name]?.set(field, value);
  }

  /** Returns whether the panel is done with. */
  async submit(table: Table, form: HTMLFormElement): Promise<boolean> {
    if (form.name === "speech") await this.stepIn.submitSpeech(table, form);
    if (form.name === "extraPledge") await this.stepIn.submitPledge(table, form);
    if (form.name === "playOn") await this.#playOn.submit(table);
    return form.name === "nextTerms" && this.nextTerms.submit(table);
  }
}
