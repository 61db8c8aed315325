/** How a table's terms and seats read, in windows and in chat alike. */
import type { Portrait, Segment } from "../../engine/contracts/game-ui.js";
import type { GameRef } from "../../engine/contracts/recipe.js";
import type { KeyUnder } from "../../engine/language-key.js";
import type { MessageArgs } from "../../engine/message.js";
import type { OptionValue } from "../../engine/options.js";
import { gameOf } from "../../engine/registry.js";
import { clockAt, isRefereed } from "../../table/model/refereed.js";
import type { Roleplay } from "../../table/model/roleplay-state.js";
import type { Table } from "../../table/model/table.js";
import { isHouseGame, mostLossAt, stakesOf } from "../../table/model/terms.js";
import type { Identity } from "../../table/ports.js";
import { choiceText, optionText } from "./game-text.js";
import { localize } from "./localize.js";
import { phrase, splitAgainstEnrichers } from "./messages.js";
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

/** A number, or the amount of coin that it stands for. */
export function optionNumberText(context: OptionContext, option: string, value: number): string {
  const { stake = 0 } = context;
  const stakes = stakesOf(gameOf(context).options[option]);
  if (stakes === undefined) return formatNumber(value);
  const amount = Math.max(stake, value || stakes * stake);
  return amount > 0 ? money(amount, context) : formatCount("TAVERN.Terms.Stakes", stakes);
}

export function optionTerm(context: OptionContext, option: string, value: OptionValue): string {
  const name = optionText(context, option).label;
  if (typeof value === "boolean") return name;
  const shown =
    typeof value === "number" ? optionNumberText(context, option, value) : choiceText(context, option, value);
  return localize("TAVERN.Terms.Option", { name, value: shown });
}

/** Every option that is not switched off. */
export function optionTerms(terms: OptionContext & Pick<Table, "options">): string[] {
  return Object.keys(gameOf(terms).options).flatMap((option) => {
    const value = terms.options[option] ?? false;
    return value === false ? [] : optionTerm(terms, option, value);
  });
}

export function roleplayTerms(roleplay: Roleplay): string[] {
  return (["cheats", "reading", "sideBets", "pledges"] as const)
    .filter((name) => roleplay[name])
    .map((name) => localize(`TAVERN.Roleplay.Terms.${name}`, { cheats: formatNumber(roleplay.cheats) }));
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
  const asSegments = (text: string): Segment[] => [{ text }];
  return [
    stakeTerm(table),
    lossTerm(table),
    ...optionTerms(table).map(asSegments),
    house && term(fixture ? `Fixture.${fixture.occasion}` : "House", { seat: house.name }),
    cut > 0 && !isHouseGame(table) && term(fixture ? `FixtureCut.${fixture.occasion}` : "Cut", { cut }),
    clock > 0 && term("Clock", { clock }),
    ...roleplayTerms(table.roleplay).map(asSegments),
  ].filter((one) => Array.isArray(one));
}
