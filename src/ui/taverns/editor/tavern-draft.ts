/** A tavern that is being made or changed, with every field as it was typed. */
import type { GameRef } from "../../../engine/contracts/recipe.js";
import { isRefusal } from "../../../engine/message.js";
import { MAX_STAKE } from "../../../engine/money.js";
import type { Options, OptionValue } from "../../../engine/options.js";
import { sheetCurrency } from "../../../foundry/coins/sheet-currency.js";
import { secretStore } from "../../../foundry/ports/local-storage.js";
import { findActor } from "../../../foundry/ports/people.js";
import { newId } from "../../../foundry/session.js";
import { startingChips } from "../../../foundry/settings/number-settings.js";
import { plainMoney, readAmount, readAmountOption, typedAmount } from "../../../foundry/text/money.js";
import { balanceOf } from "../../../foundry/wallets/balances.js";
import type { Skill, Temperament } from "../../../npc/profile.js";
import { NO_ROLEPLAY, type Roleplay } from "../../../table/model/roleplay-state.js";
import type { Money } from "../../../table/model/table.js";
import { amountOptionsOf, npcPaysFromSheet } from "../../../table/model/terms.js";
import { isCrooked, npcKey } from "../../../table/roleplay/crooked-npcs.js";
import { USUAL_REFILL, type TavernSetup } from "../../../table/taverns/tavern.js";
import { identityOf } from "../regulars.js";
import { amountOptionsIn, offeredGames, shortOptions } from "../../shared/offered-games.js";
import { lowestChipStake, lowestCoinStake, USUAL_STAKES_IN } from "../usual-stakes.js";

export const TEXT_FIELDS = ["name", "description", "img", "refill", "cut", "clock"] as const;
export const AMOUNT_FIELDS = ["min", "max", "cashBox", "lossLimit", "limit"] as const;
/** A new tavern's highest stake, in lowest stakes. */
const USUAL_STAKE_RANGE = 5;

export type TextField = (typeof TEXT_FIELDS)[number];
/** A regular's purse is `purse.<id>`, and a game's option is `option.<game>.<name>`. */
export type AmountName = (typeof AMOUNT_FIELDS)[number] | `purse.${string}` | `option.${string}`;
export type DraftSource = TavernSetup & { coinage?: string | null };

/** The house or a regular. */
export interface PayerDraft {
  actor?: string | undefined;
  /** An actor pays from its own sheet or chips, and has no purse in the tavern. */
  ownCoin: boolean;
}

export interface RegularDraft extends PayerDraft {
  id: string;
  name: string;
  img?: string | undefined;
  skill?: Skill | undefined;
  temperament?: Temperament | undefined;
  lines: string[];
  /** Kept in the GM's browser, and never with the tavern. */
  crooked: boolean;
}

export function paysOwn({ actor, ownCoin }: PayerDraft): boolean {
  return actor !== undefined && ownCoin;
}

/** Whoever has lost their actor goes on as a name with a purse. */
function unlessDeleted(actor: string | undefined): string | undefined {
  return actor !== undefined && findActor(actor) ? actor : undefined;
}

export class TavernDraft {
  readonly id: string;
  readonly texts: Record<TextField, string>;
  /** By game, the options that differ from its short game. Those that are amounts are kept with the other amounts. */
  readonly options: Map<string, Options>;
  readonly house: PayerDraft;
  money: Money;
  games: string[];
  roleplay: Roleplay;
  regulars: RegularDraft[] = [];
  /** "100" in chips is not "100" in gold, so each kind of money has its own amounts. */
  readonly #amounts = new Map<`${Money} ${AmountName}`, string>();

  constructor(source?: DraftSource, id = newId()) {
    const { name = "", description = "", img = "", refill = USUAL_REFILL, rules } = source ?? {};
    const [cut, clock] = [String(rules?.cut ?? 0), String(rules?.clock ?? 0)];
    this.id = id;
    this.texts = { name, description, img, refill: String(refill), cut, clock };
    this.money = sheetCurrency() ? (source?.money ?? "coin") : "chips";
    this.games = source?.games ?? offeredGames().flatMap(({ game }, index) => (index === 0 ? game : []));
    this.options = new Map(Object.entries(source?.options ?? {}));
    this.roleplay = rules?.roleplay ?? NO_ROLEPLAY;
    const actor = unlessDeleted(source?.house.actor);
    this.house = { actor, ownCoin: actor === undefined || source?.house.purse === undefined };
    if (source) this.#takeAmountsAndRegulars(source);
  }

  /** An amount that was never typed follows the stakes. */
  typed(name: AmountName): string {
    const typed = this.#amounts.get(`${this.money} ${name}`);
    if (typed !== undefined || name === "limit" || name.startsWith("option.")) return typed ?? "";
    return typedAmount(Math.min(MAX_STAKE, this.#usual(name)), this.money);
  }

  setTyped(name: AmountName, text: string): void {
    this.#amounts.set(`${this.money} ${name}`, text);
  }

  setOption(game: string, name: string, value: OptionValue): void {
    if (amountOptionsIn(game).includes(name)) this.setTyped(`option.${game}.${name}`, String(value));
    else this.options.set(game, { ...this.options.get(game), [name]: value });
  }

  /** Every option of the game. An amount that cannot be read counts as blank here, and is refused on saving. */
  optionsOf(ref: GameRef): Options {
    const amounts = amountOptionsOf(ref).map((name) => {
      const read = readAmountOption(this.typed(`option.${ref.game}.${name}`), this.money);
      return [name, isRefusal(read) ? 0 : read];
    });
    return shortOptions(ref, { ...this.options.get(ref.game), ...Object.fromEntries(amounts) });
  }

  setGame(id: string, isPlayed: boolean): void {
    this.games = [...this.games.filter((other) => other !== id), ...(isPlayed ? [id] : [])];
  }

  /** For the regular with this id, or else for the tavern. An empty path takes the picture away. */
  setPicture(id: string, path: string): void {
    const regular = this.regulars.find((one) => one.id === id);
    if (regular) regular.img = path || undefined;
    else this.texts.img = path;
  }

  /** An actor that is a regular already is not added twice. */
  addRegular({ actor, name = "" }: { actor?: string; name?: string }): RegularDraft {
    const listed = this.regulars.find((regular) => actor !== undefined && regular.actor === actor);
    if (listed) return listed;
    const terms = { money: this.money, stake: this.#stake("max") };
    const ownCoin = actor !== undefined && npcPaysFromSheet({}, terms, () => balanceOf(actor, "coin"));
    const crooked = isCrooked(secretStore, npcKey({ actor, name })) ?? false;
    const regular = { id: newId(), actor, name: identityOf({ actor, name }).name, ownCoin, lines: [], crooked };
    this.regulars.push(regular);
    return regular;
  }

  #stake(name: "min" | "max"): number {
    const read = readAmount(this.typed(name), this.money);
    return isRefusal(read) ? this.#usual(name) : read;
  }

  #usual(name: AmountName): number {
    const currency = this.money === "coin" ? sheetCurrency() : undefined;
    const lowest = currency ? lowestCoinStake("middle", currency) : lowestChipStake("middle", startingChips());
    if (name === "min") return lowest;
    if (name === "max") return USUAL_STAKE_RANGE * this.#stake("min");
    return (
      USUAL_STAKES_IN[name === "cashBox" || name === "lossLimit" ? name : "purse"] * (this.#stake("max") || lowest)
    );
  }

  #takeAmountsAndRegulars(source: DraftSource): void {
    const { money, stakes, house, lossLimit, rules } = source;
    const take = (name: AmountName, amount: number | null | undefined): void => {
      // In the coins of its own time, so that 2 crowns stay 2 crowns if their worth has changed since.
      const text = (known: number): string => (money === "coin" ? plainMoney(known, source) : String(known));
      if (amount !== undefined) this.#amounts.set(`${money} ${name}`, amount === null ? "" : text(amount));
    };
    take("min", stakes.min);
    take("max", stakes.max);
    take("cashBox", house.purse);
    take("lossLimit", lossLimit);
    take("limit", rules.limit);
    for (const [game, options] of this.options)
      for (const name of amountOptionsIn(game)) take(`option.${game}.${name}`, Number(options[name]) || null);
    for (const regular of source.regulars) {
      const { id = newId(), name = "", img, skill, temperament, lines, purse } = regular;
      const actor = unlessDeleted(regular.actor);
      const crooked = isCrooked(secretStore, npcKey({ actor, name })) ?? false;
      const ownCoin = purse === undefined;
      this.regulars.push({ id, actor, name, img, skill, temperament, lines: [...lines], ownCoin, crooked });
      take(`purse.${id}`, purse);
    }
  }
}
