import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import manifest from "../../module.json" with { type: "json" };
import { INLINE_FORMS } from "../../src/foundry/text/plural-forms.js";
import { OUR_WORDS } from "../../tools/audit/words.js";
import { languageFaults, readLanguage } from "./faults.js";

it.each(manifest.languages)("$name has every text that English has, with its placeholders", ({ lang, path }) => {
  expect(languageFaults(lang, readLanguage(path), readLanguage("lang/en.json"))).toEqual([]);
});

it("lists every language file in the manifest", () => {
  expect(manifest.languages.map(({ path }) => path).sort()).toEqual(readdirSync("lang").map((file) => `lang/${file}`));
});

const ENGLISH = {
  Pot: "{seat} takes {coin}.†",
  Lost: "{points} lost",
  Dice: { one: "{count} die", other: "{count} dice" },
};
const FRENCH = { ...ENGLISH, Lost: "{points} {points|one:perdu|other:perdus}" };
const dice = (forms: object) => ({ Dice: { ...ENGLISH.Dice, ...forms } });

it.each([
  ["fr", {}, []],
  ["fr", dice({ many: "{count} de dés" }), []],
  ["de", dice({ one: "ein Würfel" }), []],
  ["fr", dice({ one: "un dé" }), ["Dice.one lacks {count}"]],
  ["de", dice({ many: "{count} Würfel" }), ["Dice.many is a plural form that this language does not have"]],
  ["pl", { Lost: "{points}" }, ["Dice.many is missing", "Dice.few is missing"]],
  ["fr", { Pot: undefined }, ["Pot is missing"]],
  ["fr", { Pot: " " }, ["Pot is empty"]],
  ["fr", { More: "plus" }, ["More is not in English"]],
  ["fr", { Pot: "{seat} {coin}" }, ["Pot must have as many † as English"]],
  ["fr", { Pot: "{seat} {argent}†" }, ["Pot lacks {coin}", "Pot has {argent}, which English does not have"]],
  ["fr", { Lost: "{points} {points|one:perdu}" }, ['Lost lacks the form "other" for {points}']],
  ["fr", { Lost: "{points} {points|perdu|perdus}" }, ["Lost has a brace that is no placeholder"]],
  ["fr", { "Pot.Big": "x" }, ["Pot is both a text and a prefix of other keys", "Pot.Big is not in English"]],
])("finds the faults in %s %j", (lang, change, faults) => {
  expect(languageFaults(lang, { ...FRENCH, ...change }, ENGLISH)).toEqual(faults);
});

it("leaves English refusals fit for game.i18n.format, which macros show them with", () => {
  expect([...OUR_WORDS].filter(([key, text]) => key.includes(".Refused.") && text.match(INLINE_FORMS))).toEqual([]);
});

it("marks every text of a chat card's template for readers with another language", () => {
  const cards = readdirSync("templates/chat").map((file) => readFileSync(`templates/chat/${file}`, "utf8"));
  expect(cards.flatMap((card) => card.match(/(?<!data-text="[^"]+">)\{\{localize[^}]*/g) ?? [])).toEqual([]);
});
