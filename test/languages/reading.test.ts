import { afterEach, describe, expect, it, vi } from "vitest";
import { isRefusal } from "../../src/engine/message.js";
import { numberPhrases } from "../../src/foundry/chat/card-wording.js";
import { metalCoin } from "../../src/foundry/systems/built-in.js";
import { localize } from "../../src/foundry/text/localize.js";
import { phrase, sentence } from "../../src/foundry/text/messages.js";
import { readAmount, readSharedAmount } from "../../src/foundry/text/money.js";
import { localWords } from "../../src/foundry/text/typed-words.js";
import { parseAmount } from "../../src/money/amount.js";
import { currencyOf, formatAmount, type Currency } from "../../src/money/currency.js";
import { withEnglishLabels, withLocalLabels } from "../../src/money/local-words.js";
import { tidy } from "../../src/money/names.js";
import { readClock, readCut, readSwitch } from "../../src/ui/framework/typed-values.js";
import { readOdds } from "../../src/ui/game-maker/form/typed-numbers.js";
import { englishText, inEnglish } from "../support/language.js";

const TEXTS: Record<string, Record<string, string>> = {
  de: {
    "Typed.Coin.gp": "GM, Gold, Goldmünze, Goldmünzen",
    "Typed.Coin.sp": "SM, Silber",
    "Typed.And": "und",
    "Typed.Yes": "ja",
    "Typed.No": "nein, keine",
    "Typed.Minutes": "Min, Minuten",
    "Typed.Seconds": "Sek, Sekunden",
    "Typed.Percent": "Prozent",
    "Typed.NotOdds": "für, von",
    House: "Das Haus",
    "Result.Winners": "{seat} {seat|one:gewinnt|other:gewinnen}",
  },
  fr: {
    "Typed.Coin.gp": "po, or, pièce d'or, pièces d'or",
    "Typed.Coin.sp": "pa, argent",
    "Typed.Percent": "pour cent",
    Lost: "{points} {points|one:point perdu|many:de points perdus|other:points perdus}, {dice|one:dé|other:dés}",
  },
  "pt-BR": {
    "Typed.Coin.pp": "pl, platina",
    "Typed.Coin.gp": "po, ouro",
    "Typed.Coin.sp": "pp, prata",
    "Money.Chip.one": "ficha",
    "Money.Chip.other": "fichas",
  },
};

function speak(lang: string) {
  const own = (key: string) => TEXTS[lang]?.[key.replace("TAVERN.", "")];
  const i18n = {
    lang,
    has: (key: string, fallback = true) => Boolean(own(key) ?? (fallback && englishText(key))),
    localize: (key: string) => own(key) ?? englishText(key) ?? key,
    getListFormatter: () => new Intl.ListFormat(lang),
  };
  vi.stubGlobal("game", { i18n });
}

afterEach(() => vi.unstubAllGlobals());

describe("a message", () => {
  it.each([
    [0, "0 point perdu, dés"],
    [1, "1 point perdu, dés"],
    [2, "2 points perdus, dés"],
    [1_000_000, "1\u202f000\u202f000 de points perdus, dés"],
  ])("has the plural form of each of its counts: %i", (points, text) => {
    speak("fr");
    expect(sentence({ key: "TAVERN.Lost", args: { points, dice: 2 } })).toBe(text);
    expect(localize("TAVERN.Lost", { points: points.toLocaleString("fr"), dice: "2" })).toBe(text);
  });

  it("lists names in the reader's language, and counts them", () => {
    speak("de");
    const winners = (seatList: string) => sentence({ key: "TAVERN.Result.Winners", args: { seatList } });
    expect([winners("Meg"), winners("Meg\nTom\nIda")]).toEqual(["Meg gewinnt", "Meg, Tom und Ida gewinnen"]);
  });

  it("holds another text in the reader's language, or the words that an earlier version stored", () => {
    speak("de");
    const owes = (args: any) => sentence({ key: "TAVERN.Roleplay.Pledge.Owes", args: { seat: "Meg", ...args } });
    expect(owes({ other: "The house", otherKey: "TAVERN.House" })).toBe("Meg owes Das Haus:");
    expect(owes({ other: "The house" })).toBe("Meg owes The house:");
    expect(owes({ otherKey: "TAVERN.Roleplay.Pledge.Owes" })).toBe("Meg owes Meg owes {other}::");
  });

  it("goes on a card with names for its seats and keys for its game's words", () => {
    speak("en");
    const table = { seats: [{ name: "Meg" }], money: "chips", game: "liars-dice" } as const;
    const line = phrase(
      { key: "TAVERN.wager.Event.Bets", args: { seat: 0, coin: 5, betWord: "Name", unshown: 1 } },
      table as any,
    );
    expect(numberPhrases({ own: [{ text: "A GM's words" }], lines: [line] })).toEqual([
      ["TAVERN.wager.Event.Bets", { seat: "Meg", coin: 5, betWordKey: "TAVERN.liars-dice.Name" }],
    ]);
  });
});

const WORTHS = Object.entries({ pp: 1000, gp: 100, sp: 10, cp: 1 });
const SYSTEM = currencyOf(
  WORTHS.map(([key, worth]) => ({ aliases: [], ...metalCoin(key, worth), spoken: key !== "pp" })),
);
const ownCoins = (worths: [string, number][]) =>
  currencyOf(worths.map(([label, worth]) => ({ label, worth, aliases: [], spoken: true })));

function read(typed: string, currency: Currency) {
  const amount = parseAmount(typed, currency, localWords());
  return isRefusal(amount) ? inEnglish(amount.refused) : amount;
}

describe("a typed amount", () => {
  it.each([
    ["de", "5 GM", 500],
    ["de", "5 Gold", 500],
    ["de", "5 gp", 500],
    ["de", "2 goldmunzen und 5 Silber", 250],
    ["de", "2,5", 250],
    ["de", "1.000 GM", 100_000],
    ["de", "1,125 pp", 1125],
    ["de", "1,000", "“1,000” can be read in two ways. Type 1000 or 1."],
    ["de", "5 po", "There is no coin called “po”. You can use: pp, GM, SM, cp."],
    ["fr", "2 pièces d’or 3 pa", 230],
    ["fr", "1 000 po", 100_000],
    ["fr", "1.000 po", "“1.000” can be read in two ways. Type 1000 or 1."],
    ["pt-BR", "5 pp", 50],
    ["pt-BR", "5 pl", 5000],
    ["pt-BR", "5 platinum", 5000],
  ])("in %s reads %j", (lang, typed, amount) => {
    speak(lang);
    expect(read(typed, withLocalLabels(SYSTEM, localWords()!))).toBe(amount);
  });

  it.each(Object.keys(TEXTS))("is read back as it is written in %s", (lang) => {
    speak(lang);
    const currency = withLocalLabels(SYSTEM, localWords()!);
    expect(read(formatAmount(123_456, currency, lang), currency)).toBe(123_456);
  });

  it("is refused when the user's word for one coin is the GM's label for another", () => {
    speak("pt-BR");
    expect(read("5 pp", ownCoins(WORTHS))).toBe("“pp” fits more than one coin. Type one of: pl, prata.");
    const portuguese = ownCoins(Object.entries({ po: 100, pp: 10, pc: 1 }));
    expect([read("5 pp", portuguese), read("5 prata", portuguese)]).toEqual([50, 50]);
  });

  it("may be in chips by either name, and in a link only by the English one", () => {
    speak("pt-BR");
    expect(["3 fichas", "1 ficha", "3 chips"].map((typed) => readAmount(typed, "chips"))).toEqual([3, 1, 3]);
    expect(["3 chips", "3 fichas", "1.000"].map((typed) => isRefusal(readSharedAmount(typed, "chips")))).toEqual([
      false,
      true,
      true,
    ]);
  });

  it("is platinum in a link, although the reader's game system calls silver pp", () => {
    speak("pt-BR");
    expect(parseAmount("5pp", withEnglishLabels(withLocalLabels(SYSTEM, localWords()!)))).toBe(5000);
  });
});

it("reads switches, percentages, times and odds in the user's language, except for a link", () => {
  speak("de");
  expect([readSwitch("Ja"), readSwitch("nein"), readSwitch("on"), readSwitch("ja", tidy)]).toEqual([
    true,
    false,
    true,
    undefined,
  ]);
  expect([readCut("5 Prozent"), readCut("keine"), readClock("1,5 Minuten"), readClock("2 Min. 30 Sek.")]).toEqual([
    5, 0, 90, 150,
  ]);
  expect([readOdds("4 zu 1"), readOdds("1 von 4")]).toEqual([[4, 1], undefined]);
  speak("fr");
  expect(readCut("5 pour cent")).toBe(5);
});
