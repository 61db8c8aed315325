/** Version 14's detached windows: browser windows that show applications whose scripts stay in the main one. */
import { randomID } from "../../../shared/objects.js";
import { Hooks } from "../hooks.js";

const opened = new Map<string, Window>();

addEventListener("pagehide", () => opened.forEach((view) => view.close()));

export const detachedWindow = (id: string | undefined): Window | undefined => opened.get(id ?? "");

/** Styles that the main window gains after this never reach the detached one. */
async function copyStyles(to: Document): Promise<void> {
  const copies = [...document.querySelectorAll('style, link[rel="stylesheet"]')].map((style) =>
    to.importNode(style, true),
  );
  const loads = copies
    .filter(({ localName }) => localName === "link")
    .map((link) => new Promise((done) => ["load", "error"].forEach((type) => link.addEventListener(type, done))));
  to.head.append(...copies);
  await Promise.all(loads);
}

/** Returns the new window's id. `closed` runs when it is closed, by the user or by script. */
export async function openWindow(title: string, width: number, height: number, closed: () => void): Promise<string> {
  const id = randomID();
  const view = open("", id, `popup,width=${width},height=${height}`);
  if (!view) throw new Error("The browser blocked the detached window.");
  // An empty page is in quirks mode until it is written with a doctype.
  view.document.write('<!doctype html><html lang="en"><head></head><body></body></html>');
  view.document.close();
  view.document.title = title;
  view.document.body.className = `${document.body.className} detached`;
  await copyStyles(view.document);
  opened.set(id, view);
  view.addEventListener("pagehide", () => {
    opened.delete(id);
    closed();
    Hooks.callAll("closeDetachedWindow", id, view);
  });
  Hooks.callAll("openDetachedWindow", id, view);
  return id;
}

export function closeEmptyWindows(): void {
  for (const view of opened.values()) if (!view.document.querySelector(".application")) view.close();
}
