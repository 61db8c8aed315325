import { deepClone, type Data } from "../../../shared/objects.js";
import type { ApplicationV2 } from "./application.js";
import type { FormOptions, RenderOptions } from "./options.js";
import { loadTemplates, renderTemplate } from "./templates.js";

interface Part {
  template: string;
  id?: string;
  root?: boolean;
  classes?: string[];
  templates?: string[];
  scrollable?: string[];
  forms?: Record<string, FormOptions>;
}

interface PartState {
  focus?: string;
  scrollPositions?: [element: HTMLElement, top: number, left: number][];
}

const within = (root: HTMLElement, selector: string): HTMLElement | null =>
  selector === "" || root.matches(selector) ? root : root.querySelector(selector);

function parsePart(partId: string, part: Part, markup: string): HTMLElement {
  const holder = document.createElement("div");
  holder.innerHTML = markup;
  if (part.root) return holder;
  if (holder.children.length !== 1) throw new Error(`Template part "${partId}" must render a single HTML element.`);
  return holder.firstElementChild as HTMLElement;
}

// oxlint-disable-next-line typescript/explicit-function-return-type -- a mixin's class has no name outside it
export function HandlebarsApplicationMixin(Base: typeof ApplicationV2) {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    #descriptors: Record<string, Part> = {};
    #parts: Record<string, HTMLElement> = {};

    get parts(): Record<string, HTMLElement> {
      return this.#parts;
    }

    override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#descriptors = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#descriptors);
    }

    _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone((this.constructor as typeof HandlebarsApplication).PARTS);
    }

    override async _preRender(context: Data, options: RenderOptions): Promise<void> {
      await super._preRender(context, options);
      const parts = (options.parts ?? []).map((partId) => this.#descriptor(partId));
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
    }

    async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      context.partId = `${this.id}-${partId}`;
      return context;
    }

    override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const rendered: Record<string, HTMLElement> = {};
      for (const partId of options.parts ?? []) {
        const part = this.#descriptor(partId);
        const partContext = await this._preparePartContext(partId, context, options);
        const element = parsePart(partId, part, await renderTemplate(part.template, partContext));
        element.dataset.applicationPart = partId;
        element.classList.add(...(part.classes ?? []));
        if (part.id) element.id = `${this.id}-${part.id}`;
        rendered[partId] = element;
      }
      return rendered;
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: RenderOptions): void {
      for (const [partId, fresh] of Object.entries(result)) {
        const { root } = this.#descriptor(partId);
        const prior = root ? content : content.querySelector<HTMLElement>(`[data-application-part="${partId}"]`);
        const state: PartState = {};
        if (prior) this._preSyncPartState(partId, fresh, prior, state);
        if (root) content.replaceChildren(...fresh.childNodes);
        else if (prior) prior.replaceWith(fresh);
        else content.append(fresh);
        const placed = root ? content : fresh;
        if (prior) this._syncPartState(partId, placed, prior, state);
        this._attachPartListeners(partId, placed, options);
        this.#parts[partId] = placed;
      }
    }

    /** Only focus on an element with an id or a name survives, and only the scroll of `scrollable` selectors. */
    _preSyncPartState(partId: string, fresh: HTMLElement, prior: HTMLElement, state: PartState): void {
      const focused = prior.querySelector(":focus");
      const name = focused?.getAttribute("name");
      if (focused?.id) state.focus = `#${CSS.escape(focused.id)}`;
      else if (focused && name) state.focus = `${focused.localName}[name="${CSS.escape(name)}"]`;
      state.scrollPositions = [];
      for (const selector of this.#descriptor(partId).scrollable ?? []) {
        const [before, after] = [within(prior, selector), within(fresh, selector)];
        if (before && after) state.scrollPositions.push([after, before.scrollTop, before.scrollLeft]);
      }
    }

    _syncPartState(_partId: string, fresh: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) fresh.querySelector<HTMLElement>(state.focus)?.focus();
      for (const [element, top, left] of state.scrollPositions ?? []) element.scrollTo({ top, left });
    }

    _attachPartListeners(partId: string, element: HTMLElement, _options: RenderOptions): void {
      for (const [selector, formOptions] of Object.entries(this.#descriptor(partId).forms ?? {})) {
        const form = within(element, selector);
        form?.addEventListener("submit", (event) => void this._onSubmitForm(formOptions, event));
        form?.addEventListener("change", (event) => this._onChangeForm(formOptions, event));
      }
    }

    override _tearDown(options: Data): void {
      super._tearDown(options);
      this.#parts = {};
    }

    #descriptor(partId: string): Part {
      const part = this.#descriptors[partId];
      if (!part) throw new Error(`"${partId}" is not a template part of ${this.constructor.name}.`);
      return part;
    }
  };
}
