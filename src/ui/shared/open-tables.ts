/** Which tables this user has a window open for. The list is kept in local storage, so that a reload reopens them. */
import * as v from "valibot";
import { MODULE_ID } from "../../foundry/module.js";
import { recall, remember } from "../../foundry/ports/local-storage.js";
import { session } from "../../foundry/session.js";
import { Emitter } from "../../util/emitter.js";
import { showTableUnasked } from "../framework/navigation.js";

const STORAGE_KEY = "windows";

const open = new Set<string>();

/** A table's window may have come into sight, or gone out of it. */
export const visibilityChanged = new Emitter();

export function tableWindowId(table: string): string {
  return `${MODULE_ID}-table-${table}`;
}

export function rememberTableWindow(table: string, isOpen: boolean): void {
  if (isOpen) open.add(table);
  else open.delete(table);
  remember(STORAGE_KEY, [...open]);
  visibilityChanged.emit();
}

export function openTableCount(): number {
  return open.size;
}

/** Also true while the window is still loading. */
export function isTableWindowOpen(table: string): boolean {
  return open.has(table);
}

/** Whether another window lies over the middle of this one. */
function isCovered(element: HTMLElement): boolean {
  const { left, top, width, height } = element.getBoundingClientRect();
  const above = element.ownerDocument.elementFromPoint(left + width / 2, top + height / 2);
  const window = above?.closest(".application, .window-app");
  // A modal dialog is in the way everywhere, and soon gone. Foundry's prompt for dice is part of the turn.
  return Boolean(window) && window !== element && !window?.matches(":modal, .roll-resolver");
}

/** Open or about to be, and not minimized, covered or in a hidden browser tab. */
export function isTableWindowVisible(table: string): boolean {
  if (!open.has(table)) return false;
  const window = foundry.applications.instances.get(tableWindowId(table));
  if (!window?.rendered) return !document.hidden;
  return !window.minimized && !window.element.ownerDocument.hidden && !isCovered(window.element);
}

export function reopenTableWindows(): void {
  for (const id of v.parse(v.fallback(v.array(v.string()), []), recall(STORAGE_KEY))) {
    if (!session().client.find(id) || open.has(id)) continue;
    open.add(id);
    void showTableUnasked(id, "reload");
  }
}
