import { element, icon } from "../../ui/dom.js";
import { i18n } from "../i18n.js";
import type { Configuration, HeaderControl, Position } from "./options.js";

export interface FrameParts {
  header?: HTMLElement;
  title?: HTMLElement;
  icon?: HTMLElement;
  close?: HTMLElement;
  controls?: HTMLElement;
  controlsDropdown?: HTMLElement;
  resize?: HTMLElement;
}

/** What dragging, resizing and minimising need of an `ApplicationV2`. */
interface FrameHost {
  element: HTMLElement;
  window: FrameParts;
  minimized: boolean;
  setPosition(position: Position): unknown;
  bringToFront(): void;
  minimize(): unknown;
  maximize(): unknown;
}

function headerButton(action: string, glyph: string, label: string): HTMLElement {
  const classes = `header-control icon fa-solid ${glyph}`;
  return element("button", { type: "button", class: classes, "data-action": action, "aria-label": label });
}

export function buildFrame(root: HTMLElement, { window: options }: Configuration): FrameParts {
  const windowIcon = element("i", { class: "window-icon hidden" });
  const title = element("h1", { class: "window-title" });
  const controls = headerButton("toggleControls", "fa-ellipsis-vertical", "Toggle Controls");
  const close = headerButton("close", "fa-xmark", "Close Window");
  const header = element("header", { class: "window-header" }, windowIcon, title, controls, close);
  const controlsDropdown = element("menu", { class: "controls-dropdown" });
  const content = element(options.contentTag, { class: ["window-content", ...options.contentClasses].join(" ") });
  const resize = options.resizable ? element("div", { class: "window-resize-handle" }) : undefined;
  root.append(header, controlsDropdown, content, resize ?? "");
  return { header, title, icon: windowIcon, close, controls, controlsDropdown, resize };
}

export function updateFrame(parts: FrameParts, changes: { title?: string; icon?: string | false }): void {
  if (parts.title && changes.title !== undefined) parts.title.textContent = changes.title;
  if (parts.icon && changes.icon !== undefined) parts.icon.className = `window-icon ${changes.icon || "hidden"}`;
}

export function showControls(parts: FrameParts, controls: HeaderControl[]): void {
  const visible = controls.filter(({ visible = true }) => (typeof visible === "function" ? visible() : visible));
  const entries = visible.map(({ action, label, icon: glyph }) => {
    const button = element("button", { type: "button", class: "control" }, icon(glyph), i18n.localize(label));
    return element("li", { class: "header-control", "data-action": action }, button);
  });
  parts.controlsDropdown?.replaceChildren(...entries);
  parts.controls?.classList.toggle("hidden", entries.length === 0);
}

/** Sizes the element and keeps it on screen. A window with no place yet is centred. */
export function place(root: HTMLElement, position: Position): Position {
  const { width = "auto", height = "auto", scale = 1 } = position;
  root.style.width = width === "auto" ? "" : `${width}px`;
  root.style.height = height === "auto" ? "" : `${height}px`;
  const { innerWidth, innerHeight } = root.ownerDocument.defaultView ?? window;
  const along = (wanted: number | undefined, room: number): number =>
    Math.round(Math.max(0, Math.min(wanted ?? room / 2, room)));
  const left = along(position.left, innerWidth - root.offsetWidth * scale);
  const top = along(position.top, innerHeight - root.offsetHeight * scale);
  Object.assign(root.style, { left: `${left}px`, top: `${top}px`, transform: scale === 1 ? "" : `scale(${scale})` });
  return { ...position, left, top };
}

function onDrag(app: FrameHost, handle: HTMLElement, moved: (from: DOMRect, x: number, y: number) => Position): void {
  handle.addEventListener("pointerdown", (start) => {
    if (start.button !== 0 || (start.target as Element).closest("button")) return;
    const from = app.element.getBoundingClientRect();
    const dragging = new AbortController();
    const follow = ({ clientX, clientY }: PointerEvent): unknown =>
      app.setPosition(moved(from, clientX - start.clientX, clientY - start.clientY));
    handle.ownerDocument.addEventListener("pointermove", follow, { signal: dragging.signal });
    handle.ownerDocument.addEventListener("pointerup", () => dragging.abort(), { signal: dragging.signal });
  });
}

export function attachGestures(app: FrameHost): void {
  const { header, resize } = app.window;
  if (!header) return;
  app.element.addEventListener("pointerdown", () => app.bringToFront(), { capture: true });
  header.addEventListener("dblclick", () => void (app.minimized ? app.maximize() : app.minimize()));
  onDrag(app, header, ({ left, top }, x, y) => ({ left: left + x, top: top + y }));
  if (resize) onDrag(app, resize, ({ width, height }, x, y) => ({ width: width + x, height: height + y }));
}
