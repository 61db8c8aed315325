/** How a table's terms and seats read, in windows and in chat alike. */
import type { Portrait, Segment } from "../../engine/contracts/game-ui.js";
import type { GameRef } from "../../engine/contracts/recipe.js";
import { uncheckedKey, type KeyUnder } from "../../engine/language-key.js";
import type { MessageArgs } from "../../engine/message.js";
import type { OptionValue } from "../../engine/options.js";
import { gameOf } from "../../engine/registry.js";
import { clockAt, isRefereed } from "../../table/model/refereed.js";
import type { Roleplay } from "../../table/model/roleplay-state.js";
import type { Table } from "../../table/model/table.js";
import { isHouseGame, mostLossAt, stakesOf } from "../../table/model/terms.js";
import type { Identity } from "../../table/ports.js";
import { gameArgument, gameKey } from "./game-text.js";
import { phrase, plainText, splitAgainstEnrichers } from "./messages.js";
import { money, type ShownUnit } from "./money.js";
import { formatCount, formatNumber } from "./numbers.js";

export function portrait({ name, img }: Identity): Portrait {
  const letters = [...name];
  const hue = letters.reduce((hash, letter) => (hash * 31 + (letter.codePointAt(0) ?? 0)) % 360, 0);
  return {
    name: splitAgainstEnrichers(name),
    img,
    initial: letters.find((letter) => /[\p{L}\p{N}]/u.test(letter)) ?? "?",
    hue,
  };
}

/** What it takes to word a game's options. Where the stake is not known, a default amount is given in stakes. */
type OptionContext = GameRef & ShownUnit & { stake?: number };

/** The coin that an option's number stands for, or its count of stakes. Nothing if it is a plain number. */
function optionAmount(
  context: OptionContext,
  option: string,
  value: number,
): { coin: number } | { count: number } | undefined {
  const { stake = 0 } = context;
  const stakes = stakesOf(gameOf(context).options[option]);
  if (stakes === undefined) return undefined;
  const coin = Math.max(stake, value || stakes * stake);
  return coin > 0 ? { coin } : { count: stakes };
}

/** A number, or the amount of coin that it stands for. */
export function optionNumberText(context: OptionContext, option: string, value: number): string {
  const amount = optionAmount(context, option, value);
  if (!amount) return formatNumber(value);
  return "coin" in amount ? money(amount.coin, context) : formatCount("TAVERN.Terms.Stakes", amount.count);
}

function optionPhrase(context: OptionContext, option: string, value: OptionValue): Segment[] {
  const path = `Option.${option}.Name`;
  const say = (key: "Option" | "OptionAmount", args: MessageArgs): Segment[] =>
    phrase(
      { key: `TAVERN.Terms.${key}`, args: { ...gameArgument("name", context, path, option), ...args } },
      { ...context, seats: [] },
    );
  if (typeof value === "boolean") {
    const key = gameKey(context, path);
    return key ? phrase({ key: uncheckedKey(key) }) : [{ text: option }];
  }
  if (typeof value === "string")
    return say("Option", gameArgument("value", context, `Option.${option}.${value}`, value));
  const amount = optionAmount(context, option, value);
  if (!amount) return say("Option", { value });
  return "coin" in amount
    ? say("OptionAmount", amount)
    : say("Option", { ...amount, valueKey: "TAVERN.Terms.Stakes.other" });
}

export function optionTerm(context: OptionContext, option: string, value: OptionValue): string {
  return plainText(optionPhrase(context, option, value));
}

function optionPhrases(terms: OptionContext & Pick<Table, "options">): Segment[][] {
  return Object.keys(gameOf(terms).options).flatMap((option) => {
    const value = terms.options[option] ?? false;
    return value === false ? [] : [optionPhrase(terms, option, value)];
  });
}

/** Every option that is not switched off. */
export function optionTerms(terms: OptionContext & Pick<Table, "options">): string[] {
  return optionPhrases(terms).map(plainText);
}

function roleplayPhrases(roleplay: Roleplay): Segment[][] {
  const { cheats } = roleplay;
  return (["cheats", "reading", "sideBets", "pledges"] as const)
    .filter((name) => roleplay[name])
    .map((name) => phrase({ key: `TAVERN.Roleplay.Terms.${name}`, args: name === "cheats" ? { cheats } : undefined }));
}

export function roleplayTerms(roleplay: Roleplay): string[] {
  return roleplayPhrases(roleplay).map(plainText);
}

export function stakeTerm(table: Table): Segment[] {
  const kind = gameOf(table).chargesForMoves && !isRefereed(table) ? "NoStakeButCosts" : "NoStake";
  const staked = isHouseGame(table) ? "SmallestBet" : "Stake";
  const key = table.stake > 0 ? staked : (`${kind}.${table.money}` as const);
  return phrase({ key: `TAVERN.Terms.${key}`, args: { coin: table.stake } }, table);
}

/** Nothing, if nothing can be lost. A table limit covers fines too. */
export function lossTerm(table: Table): Segment[] | undefined {
  const coin = mostLossAt(table);
  if (coin === 0) return undefined;
  if (coin === undefined) return phrase({ key: "TAVERN.Terms.NoMostLoss" });
  const key = table.roleplay.cheats > 0 && table.stake > 0 && coin !== table.limit ? "MostLossAndFines" : "MostLoss";
  return phrase({ key: `TAVERN.Terms.${key}`, args: { coin } }, table);
}

/** The stake, the most that one can lose, and every option and house rule that is not switched off. */
export function terms(table: Table): Segment[][] {
  const { cut, house, fixture } = table;
  const clock = clockAt(table);
  const term = (key: KeyUnder<"TAVERN.Terms">, args?: MessageArgs): Segment[] =>
    phrase({ key: `TAVERN.Terms.${key}`, args }, table);
  return [
    stakeTerm(table),
    lossTerm(table),
    ...optionPhrases(table),
    house && term(fixture ? `Fixture.${fixture.occasion}` : "House", { seat: house.name }),
    cut > 0 && !isHouseGame(table) && term(fixture ? `FixtureCut.${fixture.occasion}` : "Cut", { cut }),
    clock > 0 && term("Clock", { clock }),
    ...roleplayPhrases(table.roleplay),
  ].filter((one) => Array.isArray(one));
}
