/** The open taverns that a player has yet to hear of. Looking in, or saying no, lasts until a tavern is opened again. */
import * as v from "valibot";
import { recall, remember } from "../../foundry/ports/local-storage.js";
import { store } from "../../foundry/ports/store.js";
import type { Tavern } from "../../table/taverns/tavern.js";
import { Emitter } from "../../util/emitter.js";
import { openTaverns } from "../taverns/open-taverns.js";

const STORAGE_KEY = "seenTaverns";
const TAVERN_KEY = /^tavern\d/;

export const unseenTavernsChanged = new Emitter();

let unseen: Tavern[] = [];

const openingOf = ({ id, openedAt }: Tavern): string => `${id} ${openedAt}`;

function review(added: Tavern[] = []): void {
  if (game.user.isGM) return;
  const open = openTaverns();
  const before = v.parse(v.fallback(v.array(v.string()), []), recall(STORAGE_KEY));
  // A tavern that has closed is forgotten, and so is news when it opens again.
  const seen = open.map(openingOf).filter((key) => before.includes(key) || added.map(openingOf).includes(key));
  if (seen.join() !== before.join()) remember(STORAGE_KEY, seen);
  const hadAny = unseen.length > 0;
  unseen = open.filter((tavern) => !seen.includes(openingOf(tavern)));
  if (hadAny || unseen.length > 0) unseenTavernsChanged.emit();
}

export function unseenTaverns(): Tavern[] {
  return unseen;
}

export function markTavernsSeen(taverns: Tavern[]): void {
  review(taverns);
}

export function watchOpenings(): void {
  store.watch((key) => {
    if (TAVERN_KEY.test(key)) review();
  });
  review();
}
