import { changedPurse, purseValue } from "../../money/change.js";
import type { Currency } from "../../money/currency.js";
import { outstanding, purseReversed, receivedUnder, withReceipt, writesOf } from "../../table/ledger/receipts.js";
import { WriteTimeout, type Doubt, type Settlement, type Wallet } from "../../table/ports.js";
import { KeyedQueue } from "../../util/keyed-queue.js";
import { at } from "../../util/lists.js";
import { withWriteTimeout } from "../ports/clock.js";
import { tokenIdentity } from "../token-identity.js";
import {
  accountOf,
  doubtIn,
  notSaved,
  revised,
  writeAccount,
  writeReceiptAlone,
  type Account,
  type Intent,
} from "./account.js";
import { actorOf, PurseError, tooLittle } from "./purse-error.js";

/** Coins that are kept where a receipt cannot be written with them. Both lists are in the order of the currency's coins. */
export interface CoinItems {
  /** How many of each coin the actor has. */
  counts(actor: Actor.Implementation): number[];
  /**
   * Adds so many of each coin, or takes them when negative; `change` is their worth, and other coins of that worth will
   * do. What goes against `change` is written first, so that a payment cut short has never gone too far.
   */
  move(actor: Actor.Implementation, gains: number[], change: number): Promise<void>;
}

/** Coins that are items take several writes, so a payment is an intent, then the coin, then the receipt. */
export class IntentWallet implements Wallet {
  readonly #currency: Currency;
  readonly #items: CoinItems;
  readonly #queue = new KeyedQueue();
  /** Holders whose intent is this tab's own payment, still under way. */
  readonly #paying = new Set<string>();
  /** Accounts that this tab knows to be true and has not managed to save, with the stored ones that each replaces. */
  readonly #unsaved = new Map<string, { account: Account; replaces: string[] }>();

  constructor(currency: Currency, items: CoinItems) {
    this.#items = items;
    this.#currency = currency;
  }

  balance(holder: string): number {
    return purseValue(this.#items.counts(actorOf(holder)), this.#currency.coins);
  }

  received(holder: string, receipt: string): number {
    return receivedUnder(this.#account(holder).receipts, receipt);
  }

  doubt(holder: string): Doubt | undefined {
    return this.#paying.has(holder) ? undefined : doubtIn(this.#account(holder));
  }

  settle(settlement: Settlement): Promise<void> {
    return this.#queue.run(settlement.holder, () => this.#settle(settlement));
  }

  writesOf(holder: string, receipt: string): number {
    return writesOf(this.#account(holder).receipts, receipt);
  }

  restoreReceipt(settlement: Settlement): Promise<void> {
    return this.#queue.run(settlement.holder, async () => {
      await writeReceiptAlone(settlement);
      this.#unsaved.delete(settlement.holder);
    });
  }

  resolve(holder: string, moved: number): Promise<void> {
    return this.#queue.run(holder, async () => {
      const account = this.#account(holder);
      const { intent, receipts } = account;
      if (!intent) return;
      const net = intent.net - intent.change + moved;
      const made = withReceipt(receipts, { holder, receipt: intent.receipt, net, isLive: () => true });
      await this.#save(revised(account, { receipts: made, intent: null }));
    });
  }

  async #settle(settlement: Settlement): Promise<void> {
    const { holder, receipt, net } = settlement;
    const { name } = tokenIdentity(actorOf(holder));
    const account = this.#account(holder);
    if (account.intent) throw new PurseError("TAVERN.Coin.Error.InDoubt", { name });
    const change = outstanding(account.receipts, settlement);
    if (change === 0) return this.#unsaved.has(holder) ? this.#finishPayment(holder, account) : undefined;

    const before = this.balance(holder);
    if (before + change < 0) throw tooLittle(name, before, -change, this.#currency);
    this.#paying.add(holder);
    try {
      await this.#pay(settlement, account, { receipt, net, change, before });
    } finally {
      this.#paying.delete(holder);
    }
  }

  async #pay(settlement: Settlement, account: Account, intent: Intent): Promise<void> {
    const { holder } = settlement;
    const begun = revised(account, { intent });
    const abandoned = revised(begun, { intent: null });
    const isRecorded = await writeAccount(begun).catch((error: unknown) => {
      // An intent that timed out may yet reach the server, but no coin has moved.
      this.#remember(holder, abandoned, error instanceof WriteTimeout ? [begun] : []);
      throw error;
    });
    if (!isRecorded) throw notSaved(actorOf(holder));
    this.#unsaved.delete(holder);

    // Read again, since the owner may have spent some while the intent was being written.
    const { coins } = this.#currency;
    const counts = this.#items.counts(actorOf(holder));
    const before = purseValue(counts, coins);
    const wanted =
      purseReversed(counts, coins, account.receipts, settlement) ?? changedPurse(counts, intent.change, coins);
    if (!wanted) {
      await this.#finishPayment(holder, abandoned);
      throw tooLittle(tokenIdentity(actorOf(holder)).name, before, -intent.change, this.#currency);
    }
    const gainsUpTo = (after: number[]): number[] => after.map((count, index) => count - at(counts, index));
    let stopped = false;
    let failure: unknown;
    try {
      await withWriteTimeout(
        this.#items.move(actorOf(holder), gainsUpTo(wanted), intent.change).finally(() => (stopped = true)),
      );
    } catch (error) {
      failure = error;
    }

    const moved = this.balance(holder) - before;
    if (moved === intent.change) {
      const gains = gainsUpTo(this.#items.counts(actorOf(holder)));
      return this.#finishPayment(holder, { ...abandoned, receipts: withReceipt(account.receipts, settlement, gains) });
    }
    // Writes that were never answered may yet land, so an unchanged balance says nothing about them.
    if (moved !== 0 || !stopped) {
      const doubt = new PurseError("TAVERN.Coin.Error.InDoubt", { name: tokenIdentity(actorOf(holder)).name });
      throw Object.assign(doubt, { cause: failure });
    }
    await this.#finishPayment(holder, abandoned);
    throw failure ?? notSaved(actorOf(holder));
  }

  /** The account on the sheet, unless this tab holds a later revision that it could not save. */
  #account(holder: string): Account {
    const stored = accountOf(actorOf(holder));
    const unsaved = this.#unsaved.get(holder);
    return unsaved?.replaces.includes(JSON.stringify(stored)) ? unsaved.account : stored;
  }

  #remember(holder: string, account: Account, unanswered: Account[] = []): void {
    const known = [accountOf(actorOf(holder)), ...unanswered].map((one) => JSON.stringify(one));
    this.#unsaved.set(holder, { account, replaces: [...(this.#unsaved.get(holder)?.replaces ?? []), ...known] });
  }

  async #finishPayment(holder: string, account: Account): Promise<void> {
    this.#remember(holder, account);
    await this.#save(account);
    this.#unsaved.delete(holder);
  }

  async #save(account: Account): Promise<void> {
    if (!(await writeAccount(account))) throw notSaved(actorOf(account.owner));
  }
}
