import { readFileSync } from "node:fs";
import { expect, type Locator } from "@playwright/test";
import { setSetting } from "../controls/tables.js";
import { sandboxOnly, type World } from "../world/world.js";

const GREEK = [..."αβψδεφγηιξκλμνοπθρστυωςχζη"];

/** No Latin letters outside its placeholders, and about a third longer. */
export function pseudo(text: string) {
  const word = (letters: string) =>
    [...(letters + letters.slice(0, Math.round(letters.length / 3)))]
      .map((letter) => GREEK[parseInt(letter, 36) - 10])
      .join("");
  return text.replace(/\{\w+\}|[a-z]+/gi, (piece) => (piece.startsWith("{") ? piece : word(piece)));
}

/** Joins on a small screen, with the pseudo-language in place of English. */
export async function joinInLongLanguage(world: World, name: string) {
  sandboxOnly("change a language file");
  const json = JSON.parse(readFileSync("lang/en.json", "utf8"), (_key, value) =>
    typeof value === "string" ? pseudo(value) : value,
  );
  const page = await world.join(name, {
    viewport: { width: 1366, height: 650 },
    prepare: (context) => context.route("**/lang/en.json", (route) => route.fulfill({ json })),
  });
  await setSetting(page, "sounds", false);
  return page;
}

/** What the world, the game system and the browser supply: names, coins, dice, data paths, lists and dates. */
const NOT_OURS =
  /Meg|Tom|Ida|Ulf|Wyn|Gamemaster|Assistant|Alice|Bram|Cora|Dev|Aria Thornwood|Borin Ironfoot|Cinder Vale|Marta the Innkeeper|One-Eyed Jory|Lady Sable|(Town|Gate|Night) Guard|Silver Dagger|Moonstone|Warhammer|Signet Ring|Long Name\w*|Imitation of dnd5e|\b[pgesc]p\b|d\d+|(system\.|@)[\w.]+|\band\b|\b[A-Z][a-z]{2} \d+, \d{4}.*[AP]M/g;

/** Runs in the page. Names may be cut or broken, so only the pseudo-language's own words are held to fit. */
function findMisfits(root: Element) {
  const SLACK = 2;
  const shown = [...root.querySelectorAll<HTMLElement>(".tg *")].filter((element) => element.clientWidth > 1);
  const found: string[] = [];
  const report = (fault: string, { outerHTML }: Element) => found.push(`${fault}: ${outerHTML.slice(0, 140)}`);

  for (const label of shown.filter((one) => one.matches("button, label, summary, th, td, h2, h3, .tg-terms li")))
    if (label.textContent!.trim() && label.scrollWidth > label.clientWidth + SLACK) report("overflows", label);

  // A field never overflows, so its text is measured. A list gives some of its width to the arrow.
  const ruler = document.createElement("canvas").getContext("2d")!;
  for (const field of shown.filter((one) => one.matches("select, input:placeholder-shown"))) {
    const isList = field instanceof HTMLSelectElement;
    if (isList && field.selectedIndex < 0) report("is blank", field);
    // A choice from the NPC picker is taken at once, so the closed list only ever shows its first line.
    const options = isList ? [...field.options].slice(0, field.name === "npcActor" ? 1 : undefined) : [];
    const texts = isList ? options.map(({ text }) => text) : [field.getAttribute("placeholder")!];
    const { font, paddingLeft, paddingRight } = getComputedStyle(field);
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) - (isList ? 16 : 0);
    ruler.font = font;
    if (texts.some((text) => !/[a-z]/i.test(text) && ruler.measureText(text).width > room + SLACK))
      report("cuts its text", field);
  }

  const words: { box: DOMRect; element: Element }[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement!;
    const isShown = element.checkVisibility({ visibilityProperty: true });
    if (!isShown || !element.closest(".tg") || element.closest(".tg-live-region")) continue;
    for (const { 0: word, index } of node.textContent!.matchAll(/[α-ω]+/g)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const [box, ...rest] = range.getClientRects();
      if (rest.length > 0 && !element.closest(".tg-name")) report("breaks a word", element);
      if (box) words.push({ box, element });
    }
  }
  const collide = (a: DOMRect, b: DOMRect) =>
    Math.min(a.right, b.right) > Math.max(a.left, b.left) && Math.abs(a.top - b.top) < a.height / 2;
  for (const { box, element } of words)
    if (words.some((other) => other.element === element.nextElementSibling && collide(box, other.box)))
      report("runs into its neighbour", element);
  return [...new Set(found)];
}

export async function expectTranslated(window: Locator) {
  const root = (await window.elementHandle())!;
  const texts = await root.evaluate((root) =>
    [...root.querySelectorAll(".tg, .tg *")].flatMap((element) => [
      ...[...element.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE).map((node) => node.textContent),
      ...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name)),
    ]),
  );
  expect
    .soft([...new Set(texts.filter((text) => text && /[a-z]{2}/i.test(text.replace(NOT_OURS, ""))))], "hard-coded")
    .toEqual([]);
  expect.soft(await root.evaluate(findMisfits), "clipped").toEqual([]);
}
