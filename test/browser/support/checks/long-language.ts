import { readFileSync } from "node:fs";
import { expect, type BrowserContext, type Locator } from "@playwright/test";
import manifest from "../../../../module.json" with { type: "json" };
import { best } from "../../../../src/util/lists.js";
import { memoize } from "../../../../src/util/memoize.js";
import { flatten } from "../../../../tools/audit/words.js";
import { readLanguage } from "../../../languages/faults.js";
import { setSetting } from "../controls/tables.js";
import { sandboxOnly, type World } from "../world/world.js";

const GREEK = [..."αβψδεφγηιξκλμνοπθρστυωςχζη"];

/** No Latin letters outside its placeholders, and about a third longer. */
export function pseudo(text: string) {
  const word = (letters: string) =>
    [...(letters + letters.slice(0, Math.round(letters.length / 3)))]
      .map((letter) => GREEK[parseInt(letter, 36) - 10])
      .join("");
  return text.replace(/\{\w+\}?|\|\w+:|[a-z]+/gi, (piece) => (/^[{|]/.test(piece) ? piece : word(piece)));
}

const PSEUDO_FILE = JSON.parse(readFileSync("lang/en.json", "utf8"), (_key, value) =>
  typeof value === "string" ? pseudo(value) : value,
);

/** The pseudo-language takes the place of English. */
const textsOf = memoize(
  (lang: string) => new Map(flatten(lang === "en" ? PSEUDO_FILE : readLanguage(`lang/${lang}.json`))),
);
const lengthOf = (lang: string) => [...textsOf(lang).values()].join("").length;
const TRANSLATIONS = manifest.languages.map(({ lang }) => lang).filter((lang) => lang !== "en");

/** `LONG_LANGUAGE` names a translation to check in place of both the longest one and the pseudo-language. */
const ASKED_FOR = process.env.LONG_LANGUAGE;
export const LONGEST_LANGUAGE = ASKED_FOR ?? best(TRANSLATIONS, lengthOf);

const wordsIn = (text: string) => text.toLowerCase().match(/\p{L}+/gu) ?? [];
const ownWordsOf = memoize(
  (lang: string) => new Set([...textsOf(lang).values()].flatMap((text) => wordsIn(text.replace(/\{\w+|\|\w+:/g, " ")))),
);

/** Matches any of these texts under `TAVERN`, whatever their placeholders become. */
export function wordingOf(keys: string[], lang = ASKED_FOR ?? "en") {
  const patternOf = (text: string) => text.replace(/[.?()]/g, "\\$&").replace(/\{.*?\}/g, ".*");
  return new RegExp(keys.map((key) => patternOf(textsOf(lang).get(`TAVERN.${key}`)!)).join("|"));
}

/** A coin's abbreviation in the language that was asked for. The pseudo-language leaves it in English. */
export const coinLabel = (coin: "gp" | "sp") =>
  ASKED_FOR ? textsOf(ASKED_FOR).get(`TAVERN.Typed.Coin.${coin}`)!.split(",")[0]! : coin;

const usePseudoFile = (context: BrowserContext) =>
  context.route("**/lang/en.json", (route) => route.fulfill({ json: PSEUDO_FILE }));

/** Joins on a small screen, in a translation or else in the pseudo-language. */
export async function joinInLongLanguage(world: World, name: string, language = ASKED_FOR) {
  sandboxOnly("change a language file");
  const options = language ? { language } : { prepare: usePseudoFile };
  const page = await world.join(name, { viewport: { width: 1366, height: 650 }, ...options });
  await setSetting(page, "sounds", false);
  return page;
}

/** Joins in the pseudo-language, under a code that no other user has. */
export function joinInOtherLanguage(world: World, name: string) {
  sandboxOnly("change a language file");
  return world.join(name, { language: "el", prepare: usePseudoFile });
}

/** What the world, the game system and the browser supply: names, coins, dice, data paths, lists and dates. */
const NOT_OURS =
  /\b(Meg|Tom|Ida|Ulf|Wyn|Gamemaster|Assistant|Alice|Bram|Cora|Dev)(?!\p{L})|Aria Thornwood|Borin Ironfoot|Cinder Vale|Marta the Innkeeper|One-Eyed Jory|Lady Sable|(Town|Gate|Night) Guard|Silver Dagger|Moonstone|Warhammer|Signet Ring|Long Name\w*|Imitation of dnd5e|\b[pgesc]p\b|d\d+|(system\.|@)[\w.]+|\band\b|\b[A-Z][a-z]{2} \d+, \d{4}.*[AP]M|\d+ (de )?\p{L}+\.? (de )?\d{4}/gu;

/** Runs in the page. Names may be cut or broken, so only the language's own words are held to fit. */
function findMisfits(root: Element, ownWords: string[]) {
  const own = new Set(ownWords);
  const isOwn = (text: string) => (text.toLowerCase().match(/\p{L}+/gu) ?? []).every((word) => own.has(word));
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
    if (texts.some((text) => isOwn(text) && ruler.measureText(text).width > room + SLACK))
      report("cuts its text", field);
  }

  // The lobby cuts a table's list of names short, which may be within its last joining word.
  const and = new Intl.ListFormat(game.i18n.lang).format(["", ""]).trim();
  const words: { box: DOMRect; element: Element }[] = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement!;
    const isShown = element.checkVisibility({ visibilityProperty: true }) && element.offsetWidth > 1;
    if (!isShown || !element.closest(".tg") || element.closest(".tg-live-region")) continue;
    for (const { 0: word, index } of node.textContent!.matchAll(/\p{L}+/gu)) {
      if (!isOwn(word)) continue;
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const [box, ...rest] = range.getClientRects();
      const isInNames = element.closest(".tg-name") || (word === and && element.closest(".tg-table-line > .tg-hint"));
      if (rest.length > 0 && !isInNames) report("breaks a word", element);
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

function textsIn(window: Locator) {
  return window.evaluate((root) =>
    [...root.querySelectorAll(".tg, .tg *")]
      .flatMap((element) => [
        ...[...element.childNodes]
          .filter(({ nodeType }) => nodeType === Node.TEXT_NODE)
          .map((node) => node.textContent),
        ...["aria-label", "title", "placeholder", "alt"].map((name) => element.getAttribute(name)),
      ])
      .flatMap((text) => text || []),
  );
}

function withForeignWords(texts: string[], ownWords: Set<string>) {
  const isForeign = (word: string) => /[a-z]{2}/.test(word) && !ownWords.has(word);
  return [...new Set(texts)].filter((text) => wordsIn(text.replace(NOT_OURS, " ")).some(isForeign));
}

/** What a page in the pseudo-language still shows in English. */
export const englishIn = async (window: Locator) => withForeignWords(await textsIn(window), new Set());

export async function expectTranslated(window: Locator) {
  const [texts, lang] = await Promise.all([textsIn(window), window.page().evaluate(() => game.i18n.lang)]);
  const ownWords = ownWordsOf(lang);
  expect.soft(withForeignWords(texts, ownWords), "hard-coded").toEqual([]);
  const shownWords = [...new Set(wordsIn(texts.join(" ")))].filter((word) => ownWords.has(word));
  expect.soft(await window.evaluate(findMisfits, shownWords), "clipped").toEqual([]);
}
