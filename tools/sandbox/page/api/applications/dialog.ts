import type { Data } from "../../../shared/objects.js";
import { element, icon } from "../../ui/dom.js";
import { cleanHTML } from "../clean-html.js";
import { i18n } from "../i18n.js";
import { ApplicationV2 } from "./application.js";
import { hasDetachedWindows } from "./detaching.js";
import { FormDataExtended } from "./form-data.js";
import type { Configuration, RenderOptions } from "./options.js";

interface Button {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogOptions {
  buttons?: Button[];
  content?: string | HTMLElement;
  modal?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
}

interface WaitOptions extends DialogOptions {
  rejectClose?: boolean;
  /** From version 14. */
  renderOptions?: RenderOptions;
  render?: (event: Event, dialog: DialogV2) => void;
  close?: (event: Event, dialog: DialogV2) => unknown;
}

type PromptOptions = WaitOptions & { ok?: Partial<Button> };
type ConfirmOptions = WaitOptions & { yes?: Partial<Button>; no?: Partial<Button> };

function buttonElement(button: Button): HTMLElement {
  const attributes = { type: button.type ?? "submit", "data-action": button.action, class: button.class };
  const label = element("span", {}, i18n.localize(button.label));
  return element("button", { ...attributes, autofocus: button.default }, button.icon ? icon(button.icon) : "", label);
}

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    window: { minimizable: false },
  };

  declare readonly options: Configuration & DialogOptions;

  constructor(options: DialogOptions = {}) {
    if (!options.buttons?.length) throw new Error("A dialog needs at least one button.");
    super(options);
  }

  /** Resolves to the pressed button's callback result or else its action, and to null when dismissed. */
  static wait({ rejectClose, render, close, submit, renderOptions, ...options }: WaitOptions): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const dialog = new this({
        ...options,
        async submit(result, source): Promise<void> {
          await submit?.(result, source);
          resolve(result);
        },
      });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed without a choice."));
        else resolve(result ?? null);
      });
      dialog.render({ ...(hasDetachedWindows() && renderOptions), force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...options }: ConfirmOptions = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: !yes?.default, callback: () => false, ...no },
    ];
    return this.wait({ ...options, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...options }: PromptOptions = {}): Promise<unknown> {
    const answer = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ ...options, buttons: [answer, ...buttons] });
  }

  static input({ ok, ...options }: PromptOptions = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement): unknown => form && new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...ok } });
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const { content = "", buttons = [] } = this.options;
    const body = element("div", { class: "dialog-content standard-form" });
    body.innerHTML = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    const footer = element("footer", { class: "form-footer" }, ...buttons.map(buttonElement));
    return element("form", { class: "dialog-form standard-form" }, body, footer);
  }

  override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override async _onFirstRender(_context: Data): Promise<void> {
    const dialog = this.element as HTMLDialogElement;
    dialog.addEventListener("cancel", () => void this.close());
    if (this.options.modal) dialog.showModal();
    else dialog.show();
    // It had no size to be centred by until it was shown.
    this.setPosition({ left: undefined, top: undefined, ...this.options.position });
  }

  override _onClickAction(event: MouseEvent, target: HTMLElement): void {
    if (event.button !== 0 || !target.matches(".form-footer > button")) return;
    event.preventDefault();
    void this._onSubmit(target as HTMLButtonElement, event);
  }

  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    const button = this.options.buttons?.find(({ action }) => action === target.dataset.action);
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    return this.close({ submitted: true });
  }
}
