/** The cash boxes and the regulars' purses. A tavern keeps them in one setting, which does not grow with its history. */
import * as v from "valibot";
import { countSchema } from "../../util/schemas.js";
import { amountSchema } from "../model/schemas.js";
import type { Money } from "../model/table.js";
import type { Calendar, ReceiptReader, Settlement, Store, Wallet } from "../ports.js";
import { tavernPursesKey, type StoreKey } from "../storage/keys.js";
import { storedParser } from "../storage/stored-parser.js";
import { readTavernSlot, tavernIndex } from "./tavern-slots.js";
import { holderAt, type PurseOwner, type Tavern } from "./tavern.js";

/** Kept beyond their use, in case a tab that lost the lease finishes a payment late. */
const SPARE_RECEIPTS = 12;

const accountSchema = v.object({
  id: v.string(),
  /** The owner's `stamp` when this was written. Under another, the purse is as the GM has set it. */
  stamp: countSchema,
  coin: countSchema,
  /** The game time up to which refills are counted in `coin`. */
  at: v.number(),
});

const pursesSchema = v.object({
  format: v.literal(1),
  revision: countSchema,
  /** A slot that is used again may still hold the last tavern's purses. */
  tavern: v.string(),
  accounts: v.array(accountSchema),
  receipts: v.array(v.object({ owner: v.string(), id: v.string(), net: amountSchema })),
});

const parsePurses = storedParser(pursesSchema);

type Account = v.InferOutput<typeof accountSchema>;

interface Found {
  key: StoreKey;
  purses: v.InferOutput<typeof pursesSchema>;
  account: Account;
}

export function isTavernHolder(holder: string): boolean {
  return holder.startsWith("Tavern.");
}

function ownerId(holder: string): string {
  return holder.split(".")[2] ?? "";
}

export class TavernWallet implements Wallet {
  readonly #store: Store;
  readonly #calendar: Calendar;
  readonly #money: Money;
  /** A write that failed may have reached the server all the same, so that setting's next settlement writes in any case. */
  readonly #unconfirmed = new Set<StoreKey>();

  constructor(store: Store, calendar: Calendar, money: Money) {
    this.#store = store;
    this.#calendar = calendar;
    this.#money = money;
  }

  balance(holder: string): number {
    return this.#find(holder).account.coin;
  }

  /** A receipt outlasts its regular, so that the ledger can still tell what they paid of a due. */
  received(holder: string, receipt: string): number {
    const { purses } = this.#pursesOf(holder);
    return purses.receipts.find(({ owner, id }) => owner === ownerId(holder) && id === receipt)?.net ?? 0;
  }

  async settle({ holder, receipt, net, isLive }: Settlement): Promise<void> {
    const { key, purses, account } = this.#find(holder);
    const coin = account.coin + net - this.received(holder, receipt);
    if (coin === account.coin && !this.#unconfirmed.has(key)) return;
    if (coin < 0) throw new RangeError(`${holder} has ${account.coin} and cannot pay ${account.coin - coin}.`);
    const others = purses.receipts.filter(({ owner, id }) => owner !== account.id || id !== receipt);
    const kept = others.filter(({ id }, index) => index >= others.length - SPARE_RECEIPTS || isLive(id));
    this.#unconfirmed.add(key);
    await this.#store.write(key, {
      ...purses,
      revision: purses.revision + 1,
      accounts: [...purses.accounts.filter(({ id }) => id !== account.id), { ...account, coin }],
      receipts: [...kept, { owner: account.id, id: receipt, net }],
    });
    this.#unconfirmed.delete(key);
  }

  /** Refills are worked out when a purse is read, so those so far must be stored before their rate changes. */
  async storeRefills(tavern: Tavern): Promise<void> {
    const owners = [tavern.house, ...tavern.regulars].map((owner) => holderAt(tavern, owner)).filter(isTavernHolder);
    const found = owners.map((holder) => this.#find(holder));
    const [first] = found;
    if (!first?.purses.accounts.length) return;
    const { key, purses } = first;
    const accounts = purses.accounts.map(
      (stored) =>
        found.find(({ account }) => account.id === stored.id && account.stamp === stored.stamp)?.account ?? stored,
    );
    await this.#store.write(key, { ...purses, revision: purses.revision + 1, accounts });
  }

  #pursesOf(holder: string): Omit<Found, "account"> & { tavern: Tavern } {
    const index = tavernIndex(this.#store, holder.split(".")[1] ?? "");
    const tavern = index === undefined ? undefined : readTavernSlot(this.#store, index)?.tavern;
    if (index === undefined || !tavern) throw new TypeError(`${holder} has no purse.`);
    const key = tavernPursesKey(index);
    const empty = { format: 1 as const, revision: 0, tavern: tavern.id, accounts: [], receipts: [] };
    const stored = parsePurses(this.#store.read(key) ?? empty);
    if (!stored) throw new TypeError("The tavern's purses cannot be read, so they are not written over.");
    return { tavern, key, purses: stored.tavern === tavern.id ? stored : { ...empty, revision: stored.revision } };
  }

  #find(holder: string): Found {
    const { tavern, key, purses: own } = this.#pursesOf(holder);
    const id = ownerId(holder);
    const owner = [tavern.house, ...tavern.regulars].find((one) => holderAt(tavern, one) === holder);
    if (tavern.money !== this.#money || !owner) throw new TypeError(`${holder} has no purse.`);
    const accounts = own.accounts.filter(
      (one) => one.id === "the house" || tavern.regulars.some((regular) => regular.id === one.id),
    );
    const written = accounts.find((one) => one.id === id && one.stamp === owner.stamp);
    const full = { id, stamp: owner.stamp, coin: owner.purse ?? 0, at: this.#calendar.now() };
    return { key, purses: { ...own, accounts }, account: written ? this.#refilled(tavern, owner, written) : full };
  }

  /** Each whole day brings a share of the usual purse back. Winnings above that are kept. */
  #refilled({ refill }: Tavern, { purse = 0 }: PurseOwner, account: Account): Account {
    const [now, day] = [this.#calendar.now(), this.#calendar.secondsPerDay()];
    const days = Math.max(0, Math.floor((now - account.at) / day));
    const coin = Math.max(account.coin, Math.min(purse, account.coin + days * Math.ceil((purse * refill) / 100)));
    return { ...account, coin, at: coin >= purse ? now : Math.min(now, account.at + days * day) };
  }
}

/** Reads the taverns' receipts as well as `others`. */
export function withTavernReceipts(others: ReceiptReader, taverns: TavernWallet): ReceiptReader {
  const { writesOf } = others;
  return {
    received: (holder, receipt) => (isTavernHolder(holder) ? taverns : others).received(holder, receipt),
    doubt: (holder) => (isTavernHolder(holder) ? undefined : others.doubt?.(holder)),
    ...(writesOf && {
      writesOf: (holder, receipt) => (isTavernHolder(holder) ? 0 : writesOf.call(others, holder, receipt)),
    }),
  };
}

/** Pays from the taverns' purses as well as from `others`. */
export function withTavernPurses(others: Wallet, taverns: TavernWallet): Wallet {
  const walletOf = (holder: string): Wallet => (isTavernHolder(holder) ? taverns : others);
  return {
    ...withTavernReceipts(others, taverns),
    balance: (holder) => walletOf(holder).balance(holder),
    settle: (settlement) => walletOf(settlement.holder).settle(settlement),
    resolve: async (holder, moved) => walletOf(holder).resolve?.(holder, moved),
    restoreReceipt: async (settlement) => walletOf(settlement.holder).restoreReceipt?.(settlement),
  };
}
