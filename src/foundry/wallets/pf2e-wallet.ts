import { inPayoutCoins, type Currency } from "../../money/currency.js";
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
import { inventoryOf } from "./pf2e-inventory.js";
import { actorOf, PurseError, tooLittle } from "./purse-error.js";

/** Coins that are items take several writes, so a payment is an intent, then the coin, then the receipt. */
export class Pf2eWallet implements Wallet {
  readonly #currency: Currency;
  readonly #queue = new KeyedQueue();
  /** Holders whose intent is this tab's own payment, still under way. */
  readonly #paying = new Set<string>();
  /** Accounts that this tab knows to be true and has not managed to save, with the stored ones that each replaces. */
  readonly #unsaved = new Map<string, { account: Account; replaces: string[] }>();

  constructor(currency: Currency) {
    this.#currency = currency;
  }

  balance(holder: string): number {
    return inventoryOf(actorOf(holder)).copper;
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
    const { name } = actorOf(holder);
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

    const { copper: before, counts } = inventoryOf(actorOf(holder));
    const reversed = purseReversed(counts, this.#currency.coins, account.receipts, settlement);
    const gainsUpTo = (after: number[]): number[] => after.map((count, index) => count - at(counts, index));
    let stopped = false;
    let failure: unknown;
    try {
      await withWriteTimeout(
        this.#move(holder, intent.change, reversed && gainsUpTo(reversed)).finally(() => (stopped = true)),
      );
    } catch (error) {
      failure = error;
    }

    const moved = this.balance(holder) - before;
    if (moved === intent.change) {
      const gains = gainsUpTo(inventoryOf(actorOf(holder)).counts);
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

  /** `exactly` is how many of each coin to add, when the coins matter as well as their worth. */
  async #move(holder: string, change: number, exactly: number[] | undefined): Promise<void> {
    const actor = actorOf(holder);
    const inventory = inventoryOf(actor);
    const { coins } = this.#currency;
    const gains = exactly ?? inPayoutCoins(Math.abs(change), coins).map((count) => count * Math.sign(change));
    const named = (sign: number): Record<string, number> =>
      Object.fromEntries(coins.map(({ label }, index) => [label, Math.max(0, sign * at(gains, index))]));
    if (gains.some((count) => count < 0) && (await inventory.remove(named(-1), !exactly)) === false) {
      throw new PurseError("TAVERN.Coin.Error.NotRemoved", { name: tokenIdentity(actor).name });
    }
    if (gains.some((count) => count > 0)) await inventory.add(named(1));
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
