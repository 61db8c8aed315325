import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isCoinName, parseAmount } from "../../src/money/amount.js";
import { bareCoin, chipCurrency, currencyOf, formatAmount } from "../../src/money/currency.js";
import { isRefusal } from "../../src/engine/message.js";
import { MAX_STAKE } from "../../src/engine/money.js";
import { inEnglish } from "../support/language.js";
import { CROWNS, DOLLARS, FIVE_COINS } from "./currencies.js";
import { samples } from "../support/samples.js";

const CHIPS = chipCurrency(["chips", "chip"]);

function read(text: string, currency = FIVE_COINS) {
  const amount = parseAmount(text, currency);
  return isRefusal(amount) ? inEnglish(amount.refused) : amount;
}

describe("a typed amount", () => {
  it.each([
    ["5", 500],
    ["0", 0],
    ["5gp", 500],
    ["2 gp 5 sp", 250],
    ["2 gp, 5 sp", 250],
    ["2gp,5sp", 250],
    ["2 gold pieces and 5 silver.", 250],
    ["5 sp + 2 gp", 250],
    ["2.5 GP", 250],
    ["2,5 gp", 250],
    [".5", 50],
    [",5", 50],
    ["2 gp .5 sp", 205],
    ["0.29", 29],
    ["1.15", 115],
    ["0.125 pp", 125],
    ["1.0000", 100],
    ["\u00a02\u00a0gp\u202f5 sp ", 250],
    ["1 pp 1 ep", 1050],
    ["gp 5", 500],
    ["1 000", 100_000],
    ["1,000,000 cp", 1_000_000],
    ["1.000,50", 100_050],
    ["5 gold coins", 500],
    ["1 Gold Piece", 100],
    ["5 coppers", 5],
    ["3 silvers and 2 cps", 32],
    ["½ gp", 50],
    ["1½ gp", 150],
    ["2 ¼", 225],
    ["1 1/2 gp", 150],
    ["2 gp 1/2 sp", 205],
    ["\u200b1\u200b0\u2060 g\u00adp\ufeff\u200e", 1000],
    ["1'000 cp", 1000],
    ["1000000000000 cp", MAX_STAKE],
  ])("reads %j as %i cp", (text, copper) => expect(read(text)).toBe(copper));

  it.each([
    [" ", "Type an amount, such as 5 gp."],
    ["-5", "An amount cannot be negative."],
    ["−2 gp", "An amount cannot be negative."],
    ["2 gp-5 sp", "An amount cannot be negative."],
    ["5 zorkmids", "There is no coin called “zorkmids”. You can use: pp, gp, ep, sp, cp."],
    ["1e3", "There is no coin called “e”. You can use: pp, gp, ep, sp, cp."],
    ["0.5 cp", "0.5 cp cannot be paid, because nothing is smaller than 1 cp."],
    ["0.001", "0.001 gp cannot be paid, because nothing is smaller than 1 cp."],
    ["1,000", "“1,000” can be read in two ways. Type 1000 or 1."],
    ["10.000", "“10.000” can be read in two ways. Type 10000 or 10."],
    ["2.500 gp", "“2.500” can be read in two ways. Type 2500 or 2.5."],
    ["1,125 pp", "“1,125” can be read in two ways. Type 1125 or 1,1250."],
    ["2 gp 5", "Say which coin the 5 is in."],
    ["2 5 gp", "Say which coin the 2 is in."],
    ["2 gp 3 gold", "The amount names gp twice. Name each coin once."],
    ["1.2.3", "“1.2.3” is not a number."],
    ["⅓ gp", "1⁄3 gp cannot be paid, because nothing is smaller than 1 cp."],
    ["2/6", "“2/6” is not a number."],
    ["1⁄0", "“1⁄0” is not a number."],
    ["-½ gp", "An amount cannot be negative."],
    ["5 coins", "Say which coin the 5 is in."],
    ["10² gp", "That is not an amount. Type a number and then its coin, such as 5 gp."],
    ["lots", "That is not an amount. Type a number and then its coin, such as 5 gp."],
    ["gp.5", "That is not an amount. Type a number and then its coin, such as 5 gp."],
    ["1000000000001 cp", "An amount can be 10\u202f000\u202f000\u202f000 gp at most."],
    ["9".repeat(400), "An amount can be 10\u202f000\u202f000\u202f000 gp at most."],
  ])("refuses %j", (text, reason) => expect(read(text)).toBe(reason));

  it("is read in other currencies", () => {
    expect([read("$12.50", DOLLARS), read("1 chip", CHIPS), read("1.5", CROWNS)]).toEqual([1250, 1, 360]);
    expect(read("0.005", DOLLARS)).toMatch("nothing is smaller than 0.01 $");
    expect([FIVE_COINS, CROWNS, CHIPS].map(bareCoin)).toEqual(["gp", "gold crowns", "chips"]);
  });

  it("may name a coin by its singular, its metal or its noun", () => {
    const typed = ["1 gold crown", "1 crown", "1 gold", "1 gp", "1 half-penny"];
    expect(typed.map((text) => read(text, CROWNS))).toEqual([240, 240, 240, 240, 1]);
    expect(read("5 coins", CHIPS)).toBe(5);
    expect(read("1 penny", CROWNS)).toMatch("There is no coin called “penny”");
  });

  it("is refused when its name fits two coins", () => {
    const coin = (label: string, worth: number) => ({ label, worth, aliases: [], spoken: true });
    const marks = currencyOf([coin("gold marks", 10), coin("silver marks", 1)]);
    expect(read("1 mark", marks)).toBe("“mark” fits more than one coin. Type one of: gold marks, silver marks.");
  });
});

describe("a written amount", () => {
  it.each([
    [250, FIVE_COINS, "en", "2 gp 5 sp"],
    [0, FIVE_COINS, "en", "0 gp"],
    [-205, FIVE_COINS, "en", "−2 gp 5 cp"],
    [100_050, FIVE_COINS, "de", "1000 gp 5 sp"],
    [1205, DOLLARS, "en", "12.05 $"],
    [1250, DOLLARS, "de", "12,50 $"],
    [1200, DOLLARS, "en", "12 $"],
  ])("shows %i", (amount, currency, locale, text) => expect(formatAmount(amount, currency, locale)).toBe(text));

  const amounts = fc.oneof(fc.nat(200_000), fc.integer({ min: 0, max: MAX_STAKE }));

  it("reads back as the same amount", () => {
    const currencies = fc.constantFrom(FIVE_COINS, CROWNS, DOLLARS, CHIPS);
    const locales = fc.constantFrom("en", "de", "fr", "ar-EG", "hi");
    fc.assert(
      fc.property(amounts, currencies, locales, (amount, currency, locale) => {
        expect(read(formatAmount(amount, currency, locale), currency)).toBe(amount);
      }),
      { numRuns: samples(500, 2000) },
    );
  });

  it("reads back under any name that a coin may have", () => {
    const labels = fc.string({ unit: fc.constantFrom(..."aZ$ .,-+&²7金"), maxLength: 4 }).filter(isCoinName);
    fc.assert(
      fc.property(amounts, labels, (amount, label) => {
        const currency = chipCurrency([label]);
        expect(read(formatAmount(amount, currency, "en"), currency)).toBe(amount);
      }),
      { numRuns: samples(500, 2000) },
    );
  });
});
