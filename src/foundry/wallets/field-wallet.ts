import type { LanguageKey } from "../../engine/language-key.js";
import { changedPurse, purseValue } from "../../money/change.js";
import { HUNDREDTHS, type Coin, type Currency } from "../../money/currency.js";
import {
  outstanding,
  purseReversed,
  receivedUnder,
  withReceipt,
  writesOf,
  type Receipts,
} from "../../table/ledger/receipts.js";
import { UnreadablePurse, type Settlement, type Wallet } from "../../table/ports.js";
import { KeyedQueue } from "../../util/keyed-queue.js";
import { at, sum } from "../../util/lists.js";
import type { Layout } from "../coins/layout.js";
import { localize } from "../text/localize.js";
import { tokenIdentity } from "../token-identity.js";
import { accountOf, notSaved, revised, storedValue, writeAccount, writeReceiptAlone } from "./account.js";
import { actorOf, PurseError, tooLittle } from "./purse-error.js";

/** Some systems keep coin as text. "1,000" and "1.000" are left out, since each can be read in two ways. */
const PLAIN_NUMBER = /^(?![-+]?[1-9]\d{0,2}\.\d{3}$)[-+]?(?:\d+(?:\.\d*)?|\.\d+)$/;

/** The number in a coin field. A field that was left blank holds none. */
export function readField(actor: Actor.Implementation, path: string): number {
  const stored = storedValue(actor, path);
  const args = (): Record<string, string> => ({ name: tokenIdentity(actor).name, path });
  const unreadable = (key: LanguageKey): UnreadablePurse =>
    new UnreadablePurse(localize(key, args()), { key, args: args() });
  if (stored === undefined) throw new PurseError("TAVERN.Coin.Error.NoField", args());
  const text = typeof stored === "string" ? stored.trim() : undefined;
  if (stored === null || text === "") return 0;
  const value = text !== undefined && PLAIN_NUMBER.test(text) ? Number(text) : stored;
  if (typeof value !== "number" || !Number.isFinite(value)) throw unreadable("TAVERN.Coin.Error.NotANumber");
  if (value < 0) throw unreadable("TAVERN.Coin.Error.BelowZero");
  return value;
}

/** 0.29 × 100 is 28.999999999999996. */
function withoutDrift(value: number): number {
  return Number(value.toFixed(2));
}

/** Coin that lies in number fields. The coins and their receipt are written in one update. */
export class FieldWallet implements Wallet {
  readonly #currency: Currency;
  readonly #paths: string[];
  /** A field that keeps decimals, or holds the total, is treated as one coin of the smallest unit. */
  readonly #coins: Pick<Coin, "worth" | "spoken">[];
  readonly #scale: number;
  readonly #queue = new KeyedQueue();
  /** A write that failed may have reached the server all the same, so its fields go into the holder's next write. */
  readonly #unconfirmed = new Map<string, string[]>();

  constructor({ kind, currency, paths }: Layout) {
    this.#currency = currency;
    this.#paths = kind === "total" ? paths.slice(-1) : paths;
    this.#coins = currency.keepsDecimals || kind === "total" ? [{ worth: 1, spoken: true }] : currency.coins;
    this.#scale = currency.keepsDecimals ? HUNDREDTHS : 1;
  }

  balance(holder: string): number {
    return purseValue(this.#holdings(actorOf(holder)).map(Math.floor), this.#coins);
  }

  received(holder: string, receipt: string): number {
    return receivedUnder(accountOf(actorOf(holder)).receipts, receipt);
  }

  settle(settlement: Settlement): Promise<void> {
    return this.#queue.run(settlement.holder, () => this.#settle(settlement));
  }

  writesOf(holder: string, receipt: string): number {
    return writesOf(accountOf(actorOf(holder)).receipts, receipt);
  }

  restoreReceipt(settlement: Settlement): Promise<void> {
    return this.#queue.run(settlement.holder, () => writeReceiptAlone(settlement));
  }

  async #settle(settlement: Settlement): Promise<void> {
    const { holder } = settlement;
    const actor = actorOf(holder);
    const account = accountOf(actor);
    const change = outstanding(account.receipts, settlement);
    const unconfirmed = this.#unconfirmed.get(holder);
    if (change === 0 && !unconfirmed) return;
    const before = this.#holdings(actor);
    const gains = this.#gains(actor, before, account.receipts, settlement);
    const written = this.#paths.filter((path, index) => gains[index] !== 0 || unconfirmed?.includes(path));
    const paid = revised(account, { receipts: withReceipt(account.receipts, settlement, gains) });
    this.#unconfirmed.set(holder, written);
    const receiptSaved = await writeAccount(paid, this.#fields(actor, written, before, gains));
    const after = this.#holdings(actorOf(holder));
    const movedIn = (paths: string[]): number => this.#valueIn(paths, after) - this.#valueIn(paths, before);
    // Another module may have changed the coins into others, and the player may have spent from a field that was not written.
    const moved = movedIn(written) === change ? change : movedIn(this.#paths);
    const isUntouched = movedIn(written) === 0 && (moved !== change || change === 0);
    if (!receiptSaved && isUntouched) {
      // Cancelled before it was sent, so it leaves nothing new to confirm.
      if (!unconfirmed) this.#unconfirmed.delete(holder);
      throw notSaved(actor);
    }
    if (!receiptSaved || moved !== change) {
      // A hook or the system's own validation let only part of the update through: the receipt must match the coin.
      const receipts = withReceipt(account.receipts, { ...settlement, net: settlement.net - change + moved });
      if (!(await writeAccount(revised(paid, { receipts }))) || moved !== change) throw notSaved(actor);
    }
    this.#unconfirmed.delete(holder);
  }

  /** How many of each coin. A fraction of one is not counted, and stays on the sheet. */
  #holdings(actor: Actor.Implementation): number[] {
    return this.#paths.map((path) => withoutDrift(readField(actor, path) * this.#scale));
  }

  #valueIn(paths: string[], holdings: number[]): number {
    const indexes = paths.map((path) => this.#paths.indexOf(path));
    return sum(indexes.map((index) => Math.floor(at(holdings, index)) * at(this.#coins, index).worth));
  }

  /** How many of each coin the settlement adds. */
  #gains(actor: Actor.Implementation, holdings: number[], receipts: Receipts, settlement: Settlement): number[] {
    const purse = holdings.map(Math.floor);
    const change = outstanding(receipts, settlement);
    const reversed = purseReversed(purse, this.#coins, receipts, settlement);
    const after = reversed ?? changedPurse(purse, change, this.#coins);
    if (!after) throw tooLittle(tokenIdentity(actor).name, purseValue(purse, this.#coins), -change, this.#currency);
    return after.map((count, index) => count - at(purse, index));
  }

  /** A field that holds text is given text. */
  #fields(
    actor: Actor.Implementation,
    paths: string[],
    holdings: number[],
    gains: number[],
  ): Record<string, number | string> {
    return Object.fromEntries(
      paths.map((path) => {
        const index = this.#paths.indexOf(path);
        const count = withoutDrift(at(holdings, index) + at(gains, index)) / this.#scale;
        return [path, typeof storedValue(actor, path) === "string" ? String(count) : count];
      }),
    );
  }
}
