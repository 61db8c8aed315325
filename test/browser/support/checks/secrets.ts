/** Looks for hidden dice in everything that a browser has been given. */
import type { Page } from "@playwright/test";
import { storedBy } from "../world/storage.js";
import type { World } from "../world/world.js";

/** Shorter runs of small numbers turn up by chance. */
const FEWEST_DICE = 3;

/** The ways that dice are written down: a list of numbers, a Roll's results, and drawn dice. */
function runsIn(text: string) {
  const lists = (text.match(/\d+(?:\s*,\s*\d+)+/g) ?? []).map((list) => list.split(","));
  const marked = [/result\\*":(\d+)/g, /data-face=\\*"(\d+)/g].map((pattern) =>
    [...text.matchAll(pattern)].map(([, face]) => face),
  );
  return [...lists, ...marked].map((run) => run.map(Number));
}

function holds(text: string, cup: number[]) {
  const inOrder = (faces: number[]) => faces.toSorted().join();
  return runsIn(text).some((run) => run.some((_, at) => inOrder(run.slice(at, at + cup.length)) === inOrder(cup)));
}

/** Whose cups, in any order of faces, are in the page's traffic so far, in its storage and in its DOM. */
export async function cupsKnownTo(world: World, page: Page, cups: Record<string, number[]>) {
  if (Object.values(cups).some((cup) => cup.length < FEWEST_DICE)) throw new Error("That cup is too small to tell.");
  const ownersIn = (texts: string[]) =>
    Object.entries(cups).flatMap(([owner, cup]) => (texts.some((text) => holds(text, cup)) ? [owner] : []));
  return {
    traffic: ownersIn(await world.received(page)),
    storage: ownersIn([await storedBy(page)]),
    dom: ownersIn([await page.content()]),
  };
}
