import type { Data } from "../../../shared/objects.js";
import { element } from "../../ui/dom.js";
import { Hooks } from "../hooks.js";
import { i18n } from "../i18n.js";
import { strictClass } from "../strict.js";
import { detachingControls, forgetClosed, hasDetachedWindows, moveAsAsked, windowIdOf } from "./detaching.js";
import { FormDataExtended } from "./form-data.js";
import { attachGestures, buildFrame, place, showControls, updateFrame, type FrameParts } from "./frame.js";
import { BASE_OPTIONS, mergeOptions } from "./options.js";
import type { Configuration, FormOptions, HeaderControl, Position, RenderOptions } from "./options.js";

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 } as const;

export const instances = new Map<string, ApplicationV2>();

export class ApplicationV2 {
  static DEFAULT_OPTIONS: object = BASE_OPTIONS;
  static readonly RENDER_STATES = STATES;
  static _appId = 0;
  static _maxZ = 100;

  readonly options: Configuration;
  readonly position: Position;
  readonly #events = new EventTarget();
  #state: number = STATES.NONE;
  #element: HTMLElement | undefined;
  #frame: FrameParts = {};
  #queue: Promise<unknown> = Promise.resolve();

  constructor(options: object = {}) {
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { scale: 1, ...this.options.position };
  }

  static *inheritanceChain(): Generator<typeof ApplicationV2> {
    yield this;
    if (this !== ApplicationV2) yield* (Object.getPrototypeOf(this) as typeof ApplicationV2).inheritanceChain();
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return i18n.localize(this.options.window.title);
  }

  /** Typed as Foundry types it, but missing while the application is closed. */
  get element(): HTMLElement {
    return this.#element as HTMLElement;
  }

  get form(): HTMLFormElement | null {
    return this.#element instanceof HTMLFormElement ? this.#element : null;
  }

  get window(): FrameParts & { windowId?: string } {
    return hasDetachedWindows() ? { ...this.#frame, windowId: windowIdOf(this) } : this.#frame;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get state(): number {
    return this.#state;
  }

  get rendered(): boolean {
    return this.#state === STATES.RENDERED;
  }

  get minimized(): boolean {
    return this.#element?.classList.contains("minimized") ?? false;
  }

  addEventListener(type: string, listener: EventListener, options?: { once?: boolean }): void {
    this.#events.addEventListener(type, listener, options);
  }

  removeEventListener(type: string, listener: EventListener): void {
    this.#events.removeEventListener(type, listener);
  }

  render(options: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    return this.#enqueue(() =>
      this.#render(typeof options === "boolean" ? { ...more, force: options } : { ...options }),
    );
  }

  close(options: Data = {}): Promise<this> {
    return this.#enqueue(() => this.#close(options));
  }

  setPosition(position: Position = {}): Position | undefined {
    if (!this.options.window.positioned) return undefined;
    if (!this.#element) throw new Error(`The application "${this.id}" cannot be positioned before it is rendered.`);
    Object.assign(this.position, place(this.#element, { ...this.position, ...position }));
    this._onPosition(this.position);
    this.#events.dispatchEvent(new Event("position"));
    return this.position;
  }

  bringToFront(): void {
    this.position.zIndex = ++ApplicationV2._maxZ;
    this.element.style.zIndex = String(this.position.zIndex);
  }

  async minimize(): Promise<void> {
    if (this.rendered && this.options.window.minimizable) this.element.classList.add("minimized");
  }

  async maximize(): Promise<void> {
    if (!this.minimized) return;
    this.element.classList.remove("minimized");
    this.setPosition();
  }

  _initializeApplicationOptions(options: object): Configuration {
    const layers = this.#classes().filter((kind) => Object.hasOwn(kind, "DEFAULT_OPTIONS"));
    const sources = [...layers.reverse().map((kind) => kind.DEFAULT_OPTIONS), options];
    const merged = sources.reduce<Data>(mergeOptions, {}) as unknown as Configuration;
    const classes = new Set([...(merged.window.frame ? ["application"] : []), ...merged.classes]);
    return { ...merged, classes: [...classes], uniqueId: String(++ApplicationV2._appId) };
  }

  /** The title is read on the first render only; later renders must pass `window.title` to change it. */
  _configureRenderOptions(options: RenderOptions): void {
    if (!options.isFirstRender) return;
    options.window = { title: this.title, icon: this.options.window.icon, controls: true, ...options.window };
    options.position = { ...this.position, ...options.position };
  }

  async _prepareContext(_options: RenderOptions): Promise<Data> {
    return {};
  }

  _getHeaderControls(): HeaderControl[] {
    return [...detachingControls(this), ...this.options.window.controls];
  }

  async _renderFrame(_options: RenderOptions): Promise<HTMLElement> {
    const root = element(this.options.tag, { id: this.id, class: this.options.classes.join(" ") });
    if (this.hasFrame) this.#frame = buildFrame(root, this.options);
    return root;
  }

  async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} must define _renderHTML and _replaceHTML, or use a mixin that does.`);
  }

  _updateFrame({ window: changes = {} }: RenderOptions): void {
    updateFrame(this.#frame, changes);
    if (changes.controls) showControls(this.#frame, this._getHeaderControls());
  }

  _insertElement(root: HTMLElement): void {
    const namesake = document.getElementById(root.id);
    if (namesake) namesake.replaceWith(root);
    else document.body.append(root);
  }

  _attachFrameListeners(): void {
    attachGestures(this);
    for (const type of ["click", "auxclick"] as const)
      this.element.addEventListener(type, (event) => this.#onClick(event));
    this.form?.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
    this.form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  async _onSubmitForm({ handler, closeOnSubmit }: FormOptions, event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    await handler?.call(this, event, form, new FormDataExtended(form));
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  _onChangeForm(formOptions: FormOptions, event: Event): void {
    if (formOptions.submitOnChange) void this._onSubmitForm(formOptions, event);
  }

  // For subclasses to override.
  _canRender(_options: RenderOptions): unknown {
    return undefined;
  }
  async _preFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preRender(_context: Data, _options: RenderOptions): Promise<void> {}
  _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {}
  async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _postRender(_context: Data, _options: RenderOptions): Promise<void> {}
  async _preClose(_options: Data): Promise<void> {}
  _tearDown(_options: Data): void {}
  _onClose(_options: Data): void {}
  _onPosition(_position: Position): void {}
  _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  #classes(): (typeof ApplicationV2)[] {
    return [...(this.constructor as typeof ApplicationV2).inheritanceChain()];
  }

  #enqueue(task: () => Promise<void>): Promise<this> {
    const done = this.#queue.then(task);
    this.#queue = done.catch(() => undefined);
    return done.then(() => this);
  }

  #announce(event: "render" | "close", ...args: unknown[]): void {
    this.#events.dispatchEvent(new Event(event));
    for (const { name } of this.#classes()) Hooks.callAll(event + name, this, ...args);
  }

  async #render(options: RenderOptions): Promise<void> {
    const first = (options.isFirstRender = this.#state <= STATES.NONE);
    if (this._canRender(options) === false || (first && !options.force)) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (first) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    await this.#draw(context, options);
    if (await moveAsAsked(this, options)) this._updateFrame({ window: { controls: true } });
    if (options.position) this.setPosition(options.position);
    if (options.force && this.hasFrame) {
      await this.maximize();
      this.bringToFront();
    }
    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    this.#announce("render", this.element, context, options);
    await this._postRender(context, options);
  }

  async #draw(context: Data, options: RenderOptions): Promise<void> {
    this.#state = STATES.RENDERING;
    try {
      if (options.isFirstRender) {
        this.#element = await this._renderFrame(options);
        this._attachFrameListeners();
      }
      const content = this.element.querySelector<HTMLElement>(":scope > .window-content") ?? this.element;
      this._replaceHTML(await this._renderHTML(context, options), content, options);
    } catch (cause) {
      this.#remove(STATES.ERROR);
      throw new Error(`Failed to render Application "${this.id}": ${(cause as Error).message}`, { cause });
    }
    if (options.isFirstRender) {
      instances.set(this.id, this);
      this._insertElement(this.element);
    }
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
  }

  async #close(options: Data): Promise<void> {
    if (!this.#element) return;
    await this._preClose(options);
    this.#state = STATES.CLOSING;
    this._tearDown(options);
    this.#remove(STATES.CLOSED);
    this._onClose(options);
    this.#announce("close");
  }

  #remove(state: number): void {
    this.#element?.remove();
    this.#element = undefined;
    this.#frame = {};
    this.#state = state;
    instances.delete(this.id);
    forgetClosed(this);
  }

  #onClick(event: MouseEvent): void {
    const target = (event.target as Element).closest<HTMLElement>("[data-action]");
    const name = target?.dataset.action;
    if (!target || !name) return;
    const menu = this.#frame.controlsDropdown;
    menu?.classList.toggle("expanded", name === "toggleControls" && !menu.matches(".expanded"));
    if (name === "toggleControls") return;
    if (name === "close") return void (event.button === 0 && this.close());
    if (hasDetachedWindows() && (name === "detach" || name === "attach"))
      return void this.render({ window: { detached: name === "detach" } });
    const action = this.options.actions[name];
    if (!action) return this._onClickAction(event, target);
    const { handler, buttons } = typeof action === "function" ? { handler: action, buttons: [0] } : action;
    if (buttons.includes(event.button)) handler.call(this, event, target);
  }
}

strictClass(ApplicationV2);
