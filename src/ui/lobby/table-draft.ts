/** The table that someone is setting up. It is kept in local storage, so that the next table starts from it. */
import * as v from "valibot";
import type { GameRef, Recipe } from "../../engine/contracts/recipe.js";
import { isRefusal } from "../../engine/message.js";
import { readOptions, type Options, type OptionValue } from "../../engine/options.js";
import { gameOf, playableGame, playableGames } from "../../engine/registry.js";
import { sheetCurrency } from "../../foundry/coins/sheet-currency.js";
import { recall, remember } from "../../foundry/ports/local-storage.js";
import { findActor } from "../../foundry/ports/people.js";
import { readAmountOption, typedAmount } from "../../foundry/text/money.js";
import type { NpcProfile } from "../../npc/profile.js";
import { NO_ROLEPLAY, roleplaySchema, type Roleplay } from "../../table/model/roleplay-state.js";
import { moneySchema, type Money } from "../../table/model/table.js";
import { amountOptionsOf, isHouseGame, stakesOf } from "../../table/model/terms.js";
import { npcRequestSchema, type SeatRequest } from "../../table/net/protocol.js";
import { at } from "../../util/lists.js";
import { uiFor } from "../board/game-uis.js";
import type { NpcRequest } from "../shared/npc-picker.js";
import { shortOptions } from "../shared/offered-games.js";
import { regulars } from "../shared/regulars.js";

const STORAGE_KEY = "lobby";
const DEFAULT_NPC_COUNT = 2;
const DEFAULT_STAKE = { chips: "10", coin: "1" };

export const HOUSE_FIELDS = ["limit", "npcPurse", "house", "cut", "clock"] as const;
export type Field = "stake" | (typeof HOUSE_FIELDS)[number];

const choicesSchema = v.object({
  format: v.literal(1),
  game: v.string(),
  money: moneySchema,
  /** By game. */
  options: v.record(v.string(), v.record(v.string(), v.union([v.boolean(), v.number(), v.string()]))),
  /** Fields as they were typed. */
  typed: v.record(v.string(), v.string()),
  /** Only what the GM set by hand; every other player who is online is dealt in, and no GM is. */
  players: v.record(v.string(), v.boolean()),
  npcs: v.array(npcRequestSchema),
  /** A house game needs no rivals, so it has a list of its own, which starts empty. */
  houseNpcs: v.optional(v.array(npcRequestSchema)),
  roleplay: v.optional(roleplaySchema),
  /** What the GM typed for a table of a refereed game. */
  ownWords: v.optional(v.object({ name: v.string(), rules: v.string() })),
});

type Choices = v.InferOutput<typeof choicesSchema>;

function defaultChoices(): Choices {
  const npcs = [...regulars().values()].slice(0, DEFAULT_NPC_COUNT);
  return { format: 1, game: at(playableGames(), 0).game, money: "coin", options: {}, typed: {}, players: {}, npcs };
}

export class TableDraft {
  readonly #choices: Choices = v.parse(v.fallback(choicesSchema, defaultChoices), recall(STORAGE_KEY));

  get game(): string {
    return this.ref.game;
  }

  get recipe(): Recipe | undefined {
    return this.ref.recipe;
  }

  get ref(): GameRef {
    return playableGame(this.#choices.game) ?? at(playableGames(), 0);
  }

  get money(): Money {
    return sheetCurrency() ? this.#choices.money : "chips";
  }

  get npcs(): NpcRequest[] {
    const listed = this.#choices[this.#npcList] ?? [];
    return game.user.isGM ? listed.filter((npc) => npc.kind === "stranger" || findActor(npc.actor)) : [];
  }

  get roleplay(): Roleplay {
    return this.#choices.roleplay ?? NO_ROLEPLAY;
  }

  get ownWords(): NonNullable<Choices["ownWords"]> {
    return this.#choices.ownWords ?? { name: "", rules: "" };
  }

  /** Everyone whom this user may seat, and whether they are dealt in. */
  get players(): { user: User.Stored; seated: boolean }[] {
    if (!game.user.isGM) return [{ user: game.user, seated: true }];
    const online = game.users.filter((user) => user.active || user.isSelf);
    const chosen = this.#choices.players;
    const room = gameOf(this).seats.max - online.filter(({ id }) => chosen[id] === true).length;
    const unasked = online.filter(({ id, isGM }) => !isGM && chosen[id] === undefined).slice(0, Math.max(0, room));
    return online
      .sort((a, b) => Number(a.isGM) - Number(b.isGM))
      .map((user) => ({ user, seated: chosen[user.id] ?? unasked.includes(user) }));
  }

  /** The NPCs are kept for the next game, and do not crowd a player out of a game for one. */
  get seatsNpcs(): boolean {
    return gameOf(this).seats.max > 1 || !this.players.some(({ seated }) => seated);
  }

  get seats(): SeatRequest[] {
    const players = this.players.filter(({ seated }) => seated);
    const npcs = this.seatsNpcs ? this.npcs : [];
    return [...players.map(({ user }): SeatRequest => ({ kind: "player", id: user.id, user: user.id })), ...npcs];
  }

  /** The table as it is set up now, without who happens to be online. */
  get snapshot(): Choices {
    const typed = Object.fromEntries(
      ["stake" as const, ...HOUSE_FIELDS].map((field) => [this.#keyOf(field), this.typed(field)]),
    );
    for (const name of this.amountOptions) typed[this.#keyOfAmount(this, name)] = this.typedOption(name);
    return {
      ...this.#choices,
      houseNpcs: this.#choices.houseNpcs ?? [],
      roleplay: this.roleplay,
      ownWords: gameOf(this).refereed ? this.ownWords : undefined,
      options: { [this.game]: this.optionsOf(this) },
      typed,
      players: {},
    };
  }

  restore(snapshot: unknown): void {
    const saved = v.safeParse(choicesSchema, snapshot);
    if (!saved.success) return;
    const { options, typed, players } = this.#choices;
    this.#change({
      ...saved.output,
      options: { ...options, ...saved.output.options },
      typed: { ...typed, ...saved.output.typed },
      players,
    });
  }

  /** Every option of the game and no others: as chosen, or else as in its short game. */
  optionsOf(ref: GameRef): Options {
    const chosen = shortOptions(ref, this.#choices.options[ref.game]);
    const specs = Object.entries(gameOf(ref).options);
    return Object.fromEntries(
      specs.map(([name, spec]) => [name, stakesOf(spec) ? this.#amountOf(ref, name) : (chosen[name] ?? spec.initial)]),
    );
  }

  /** These are kept as they were typed, as the stake is. */
  get amountOptions(): string[] {
    return amountOptionsOf(this);
  }

  typedOption(name: string, ref: GameRef = this): string {
    return this.#choices.typed[this.#keyOfAmount(ref, name)] ?? "";
  }

  typed(field: Field): string {
    return this.#choices.typed[this.#keyOf(field)] ?? (field === "stake" ? this.#usualStake : "");
  }

  setTyped(field: Field, text: string): void {
    this.#change({ typed: { ...this.#choices.typed, [this.#keyOf(field)]: text } });
  }

  choose(choice: Partial<Pick<Choices, "game" | "money" | "ownWords">>): void {
    this.#change(choice);
  }

  setOption(name: string, value: OptionValue): void {
    if (this.amountOptions.includes(name))
      return this.#change({ typed: { ...this.#choices.typed, [this.#keyOfAmount(this, name)]: String(value) } });
    const options = { ...this.optionsOf(this), [name]: value };
    this.#change({ options: { ...this.#choices.options, [this.game]: options } });
  }

  setRoleplay(name: string, value: unknown): void {
    this.#change({ roleplay: v.parse(roleplaySchema, { ...this.roleplay, [name]: value }) });
  }

  seatPlayer(id: string, seated: boolean): void {
    this.#change({ players: { ...this.#choices.players, [id]: seated } });
  }

  addNpc(npc: NpcRequest): void {
    const isListed =
      npc.kind === "actor" && this.npcs.some((other) => other.kind === "actor" && other.actor === npc.actor);
    if (!isListed) this.#change({ [this.#npcList]: [...this.npcs, npc] });
  }

  removeNpc(id: string): void {
    this.#change({ [this.#npcList]: this.npcs.filter((npc) => npc.id !== id) });
  }

  changeNpc(id: string, change: { ownCoin: boolean } | { gambler: NpcProfile }): void {
    this.#change({ [this.#npcList]: this.npcs.map((npc) => (npc.id === id ? { ...npc, ...change } : npc)) });
  }

  get #npcList(): "npcs" | "houseNpcs" {
    return isHouseGame(this) ? "houseNpcs" : "npcs";
  }

  /** What cannot be read stays text, which no amount option accepts. */
  #amountOf(ref: GameRef, name: string): OptionValue {
    const typed = this.typedOption(name, ref).trim();
    const amount = readAmountOption(typed, this.money);
    return isRefusal(amount) ? typed : amount;
  }

  #keyOfAmount(ref: GameRef, name: string): string {
    return `${this.money} option ${name} ${ref.game}`;
  }

  get #usualStake(): string {
    const read = readOptions(gameOf(this).options, this.optionsOf(this));
    const customary = isRefusal(read) ? undefined : uiFor(this).customaryStake?.(read.options);
    return customary === undefined ? DEFAULT_STAKE[this.money] : typedAmount(customary, this.money);
  }

  /** "100" in chips is not "100" in gold, so each kind of money has its own fields. */
  #keyOf(field: Field): string {
    if (field === "clock") return field;
    return field === "stake" ? `${this.money} stake ${this.game}` : `${this.money} ${field}`;
  }

  #change(change: Partial<Choices>): void {
    remember(STORAGE_KEY, Object.assign(this.#choices, change));
  }
}
