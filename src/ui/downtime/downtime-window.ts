import * as v from "valibot";
import { isRefusal } from "../../engine/message.js";
import { MODULE_ID } from "../../foundry/module.js";
import { store } from "../../foundry/ports/store.js";
import { localize } from "../../foundry/text/localize.js";
import { notify, sentence } from "../../foundry/text/messages.js";
import { templatePath } from "../../foundry/text/templates.js";
import { findTavern } from "../../table/taverns/tavern-slots.js";
import type { Tavern } from "../../table/taverns/tavern.js";
import { formValues, watchForm } from "../framework/forms.js";
import { showWindow } from "../framework/show-window.js";
import { TavernWindow, type WindowOptions } from "../framework/window.js";
import { describeHosting, hostHere, type HostingContext } from "../shared/hosting.js";
import {
  describeForm,
  draftSchema,
  firstDraft,
  readDraft,
  type DowntimeDraft,
  type DowntimeFormContext,
} from "./downtime-form.js";
import { requestDowntime } from "./request-downtime.js";

interface DowntimeContext extends DowntimeFormContext {
  hosting: HostingContext;
  problem: string | undefined;
  isPlaying: boolean;
}

const windowId = (tavern: string): string => `${MODULE_ID}-downtime-${tavern}`;

/** A GM's form for one character's downtime at a tavern. It closes once the card is in chat. */
class DowntimeWindow extends TavernWindow<DowntimeContext> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    tag: "form",
    form: { handler: DowntimeWindow.#onPlay },
    window: { resizable: false },
    position: { width: 500 },
    actions: { hostHere },
  };
  static override PARTS = { main: { template: templatePath("downtime/downtime") } };

  /** As it was last seen, since it can be deleted while the window is open. */
  #tavern: Tavern;
  #draft: DowntimeDraft;
  #problem: string | undefined;
  #isPlaying = false;

  constructor(tavern: Tavern) {
    super({ id: windowId(tavern.id) });
    this.#tavern = tavern;
    this.#draft = firstDraft(tavern);
  }

  override get title(): string {
    return localize("TAVERN.Downtime.Title", { tavern: this.#tavern.name });
  }

  protected describe(): DowntimeContext {
    this.#tavern = findTavern(store, this.#tavern.id) ?? this.#tavern;
    const state = { hosting: describeHosting(), problem: this.#problem, isPlaying: this.#isPlaying };
    return { ...describeForm(this.#tavern, this.#draft), ...state };
  }

  protected override listen(): void {
    watchForm(this.form, (values) => {
      this.#draft = v.parse(draftSchema, values);
      this.#problem = undefined;
      this.redraw();
    });
  }

  static async #onPlay(
    this: DowntimeWindow,
    _event: Event,
    _form: HTMLFormElement,
    formData: foundry.applications.ux.FormDataExtended,
  ): Promise<void> {
    if (this.#isPlaying) return;
    const setup = readDraft(this.#tavern, v.parse(draftSchema, formValues(formData)));
    this.#problem = undefined;
    this.#isPlaying = true;
    this.redraw();
    const answer = isRefusal(setup) ? setup : await requestDowntime(setup);
    if (!isRefusal(answer)) return void (await this.close());
    const unit = { money: this.#tavern.money, seats: [] };
    if (!this.rendered) notify("warn", answer.refused, unit);
    this.#problem = sentence(answer.refused, unit);
    this.#isPlaying = false;
    this.redraw();
  }
}

export async function openDowntime(tavern: Tavern): Promise<void> {
  await showWindow(windowId(tavern.id), () => new DowntimeWindow(tavern), { joinsDetached: true });
}
