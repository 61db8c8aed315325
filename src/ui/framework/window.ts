import type { DeepPartial } from "fvtt-types/utils";
import morphdom from "morphdom";
import { watchChanges } from "./watch-changes.js";
import { MODULE_ID } from "../../foundry/module.js";
import { session } from "../../foundry/session.js";
import { loadPartials } from "../../foundry/text/templates.js";
import type { Cancel } from "../../table/ports.js";
import { reloadPage } from "../shared/hosting.js";
import { visibilityChanged } from "../shared/open-tables.js";
import { detachedView } from "./detached.js";
import { keepingFocus, restFocus, stopCanvasKeys } from "./focus.js";
import { addStyles } from "./styles.js";
import { trackUse } from "./window-in-use.js";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

/** Foundry's sidebar, with its column of tabs. */
export const SIDEBAR_WIDTH_PX = 350;
/** A field's current value is not in its markup, so `isEqualNode` cannot tell whether it is up to date. */
const STATEFUL = "input, select, option, textarea";

addStyles(document);

export type WindowOptions = DeepPartial<foundry.applications.api.ApplicationV2.Configuration>;
export type FormField = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;
type BaseContext = foundry.applications.api.ApplicationV2.RenderContext & { windowId: string };
type RenderOptions = DeepPartial<foundry.applications.api.ApplicationV2.RenderOptions>;
type ClosingOptions = DeepPartial<foundry.applications.api.ApplicationV2.ClosingOptions>;

/** Compared by tag, because an element of a detached window is not an instance of this window's classes. */
export function isField(target: unknown): target is FormField {
  if (typeof target !== "object" || target === null || !("tagName" in target)) return false;
  return target.tagName === "INPUT" || target.tagName === "SELECT" || target.tagName === "TEXTAREA";
}

/** morphdom's `onBeforeElUpdated`. It also carries an open `details` and unsent typing over to the new markup. */
function needsUpdate(shown: HTMLElement, fresh: HTMLElement): boolean {
  if ("held" in shown.dataset && "held" in fresh.dataset) return false;
  if (shown.isEqualNode(fresh) && !shown.matches(STATEFUL) && !shown.querySelector(STATEFUL)) return false;
  if (shown.tagName === "DETAILS") fresh.toggleAttribute("open", shown.hasAttribute("open"));
  const typing = shown === shown.ownerDocument.activeElement || "unsent" in shown.dataset;
  if (typing && isField(shown) && isField(fresh) && shown.type.startsWith("text")) fresh.value = shown.value;
  return true;
}

function watchSession(listener: () => void): Cancel {
  const { client, election, logs } = session();
  const watches = [client.watch(listener), election.watch(listener), logs.watch(listener), watchChanges(listener)];
  return () => watches.forEach((cancel) => cancel());
}

/** A button that takes every click, such as a stepper's, says so. A board's `pick` does unless it says otherwise. */
const SINGLE_CLICK_BUTTONS = '.tg button:not([data-repeats], [data-action="pick"]), .tg :is([data-once], summary)';

/** The first click of a double click redraws the window, so the second would land on whatever took that button's place. */
function ignoreSecondClicks(root: HTMLElement): void {
  const stop = (event: MouseEvent): void => {
    if (event.detail <= 1) return;
    const path = event.composedPath();
    if (![...root.querySelectorAll(SINGLE_CLICK_BUTTONS)].some((button) => path.includes(button))) return;
    event.preventDefault();
    event.stopPropagation();
  };
  root.addEventListener("click", stop, { capture: true });
}

/**
 * A window that redraws whenever the tables change. It changes only the elements that differ, so focus, scroll,
 * unsent typing and running animations outlast a redraw. An element marked `data-held` is left alone altogether.
 *
 * It has one part, `main`. `Context` is what that part's template is given, along with `windowId`.
 */
export abstract class TavernWindow<Context extends object = object> extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: WindowOptions = {
    classes: [MODULE_ID],
    actions: { reloadPage },
    window: { icon: "fa-solid fa-dice", resizable: true },
  };

  /** From version 14. Shows `child` in this window's browser window, and moves and closes it with this one. */
  declare readonly renderChild?: (child: TavernWindow, options: RenderOptions) => Promise<unknown>;

  #view: Window | undefined;
  #viewListeners: AbortController | undefined;
  #stopWatching: Cancel | undefined;
  #isRedrawQueued = false;
  #shownTitle: string | undefined;

  /** Builds the template's context. */
  protected abstract describe(): Context | Promise<Context>;

  /** `parent` is a detached window for this one to open in. */
  async show({ takesFocus = true, parent }: { takesFocus?: boolean; parent?: TavernWindow } = {}): Promise<void> {
    const { width } = this.position;
    // Centred beside the sidebar, so that the chat cards stay in reach on a small screen.
    const centred =
      typeof width === "number" && this.#stopWatching === undefined && this.options.position.left === undefined;
    const position = centred ? { left: Math.max(0, (window.innerWidth - SIDEBAR_WIDTH_PX - width) / 2) } : {};
    await (parent?.renderChild?.(this, { force: true }) ?? this.render({ force: true, position }));
    if (this.minimized) await this.maximize();
    this.bringToFront();
    if (takesFocus) detachedView(this)?.focus();
    const focused = this.element.ownerDocument.activeElement;
    if (takesFocus && !this.element.contains(focused) && !focused?.matches("input, textarea, [contenteditable]"))
      restFocus(this.element);
  }

  /** Skips Foundry's closing animation, because opening the window again during it would show it twice. */
  override close(options?: ClosingOptions): Promise<this> {
    return super.close({ ...options, animate: false });
  }

  /** Several changes in one turn of the event loop make one render. */
  protected redraw(): void {
    if (this.#isRedrawQueued) return;
    this.#isRedrawQueued = true;
    queueMicrotask(() => {
      this.#isRedrawQueued = false;
      void this.render();
    });
  }

  /** Uses the frames of the browser window that shows this one, because a hidden main window has none. */
  protected nextFrame(action: () => void): void {
    (detachedView(this) ?? window).requestAnimationFrame(action);
  }

  /** Runs when a table, the host or a purse changes. */
  protected tablesChanged(): void {
    this.redraw();
  }

  /** Runs after the first render, for listeners on the frame. */
  protected listen(): void {}
  /** Runs after every render. */
  protected drawn(): void {}
  protected closed(): void {}

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    stopCanvasKeys(this.element);
    ignoreSecondClicks(this.element);
    trackUse(this);
    this.listen();
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#followView();
    this.#followTitle();
    this.drawn();
  }

  protected override async _prepareContext(): Promise<BaseContext & Context> {
    this.#stopWatching ??= watchSession(() => this.tablesChanged());
    await loadPartials();
    return { windowId: this.id, ...(await this.describe()) };
  }

  protected override _replaceHTML(
    result: Record<string, HTMLElement>,
    content: HTMLElement,
    options: RenderOptions,
  ): void {
    const shown = content.querySelector<HTMLElement>('[data-application-part="main"]');
    const fresh = result.main;
    if (!shown || !fresh) return super._replaceHTML(result, content, options);
    keepingFocus(content, fresh, () => morphdom(shown, fresh, { childrenOnly: true, onBeforeElUpdated: needsUpdate }));
    this._attachPartListeners("main", shown);
  }

  /**
   * Binds the part's `forms`. A redraw keeps some forms and adds or removes others, so this runs after each, and sets
   * handlers as properties so that none is bound twice.
   */
  protected override _attachPartListeners(partId: string, part: HTMLElement): void {
    const declared = this._configureRenderParts({ parts: [partId] })[partId]?.forms ?? {};
    for (const [selector, config] of Object.entries(declared)) {
      for (const form of [part, ...part.querySelectorAll("form")].filter((element) => element.matches(selector))) {
        form.onsubmit = (event) => void this._onSubmitForm(config, event);
        form.onchange = (event) => this._onChangeForm(config, event);
      }
    }
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#stopWatching?.();
    this.#stopWatching = undefined;
    this.#followView(false);
    this.closed();
  }

  /** Foundry reads the title for the first render only, and must be told of a new one. */
  #followTitle(): void {
    const { title } = this;
    const hasChanged = this.#shownTitle !== undefined && this.#shownTitle !== title;
    this.#shownTitle = title;
    if (hasChanged) void this.render({ window: { title } });
  }

  /** Foundry detaches and attaches a window by rendering it, so each render checks where it now is. */
  #followView(isOpen = true): void {
    const view = isOpen ? detachedView(this) : undefined;
    if (view === this.#view) return;
    this.#view = view;
    this.#viewListeners?.abort();
    if (isOpen) this.element.classList.toggle("tg-in-detached", view !== undefined);
    visibilityChanged.emit();
    if (!view) return;
    addStyles(view.document);
    const { signal } = (this.#viewListeners = new AbortController());
    view.addEventListener("resize", () => this.redraw(), { signal });
    view.document.addEventListener("visibilitychange", () => visibilityChanged.emit(), { signal });
  }
}
