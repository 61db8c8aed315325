/** The module's own sheet wallets, on the in-memory server and the few Foundry globals that they touch. */
import { inventoryOf } from "../../tools/sandbox/systems/pf2e-inventory.js";
import { sheetReceipts } from "../../src/foundry/wallets/account.js";
import { createWallet } from "../../src/foundry/wallets/sheet-wallet.js";
import type { StoreKey } from "../../src/table/storage/keys.js";
import type { Wallet } from "../../src/table/ports.js";
import type { Tab } from "../support/world/tab.js";
import { COINAGES, FULL_SHEET, layoutOf, type CoinSetting } from "./coins.js";

/** The globals are one tab's at a time: the one that last called its wallet, had an answer or ran a timer. */
let running: Tab;

const counted = new WeakMap<object, object>();

/** For pf2e, each of the sheet's coin fields is shown as one stack of coins. */
class SheetActor {
  readonly name = "Somebody";
  readonly #tab = running;

  constructor(readonly uuid: `Actor.${string}`) {}

  get prototypeToken() {
    return { name: this.uuid, texture: { src: null } };
  }

  get _source(): any {
    return this.#tab.ports.store.read(this.uuid as StoreKey);
  }

  get inventory() {
    const inventory: any = inventoryOf(this, "new");
    // Counting the stacks is slow, and the host does it many times for each move.
    const { addCurrency, removeCurrency } = inventory;
    if (!counted.has(this._source)) counted.set(this._source, inventory.currency);
    return { addCurrency, removeCurrency, currency: counted.get(this._source) };
  }

  get items() {
    const stack = (id: string) => ({ category: "coin", quantity: this._source[id], price: { value: { [id]: 1 } } });
    return Object.keys(FULL_SHEET).flatMap((id) =>
      this._source[id] ? { id, type: "treasure", system: stack(id) } : [],
    );
  }

  /** As on Foundry, a write that is never answered never settles. */
  update(patch: object): Promise<void> {
    const tab = this.#tab;
    return new Promise((resolve, reject) => {
      if (!tab.connected) return;
      tab.world.server.write(tab, this.uuid, JSON.stringify({ patch }), (saved) => {
        running = tab;
        if (saved) resolve();
        else reject(new Error("The server refused the write."));
      });
    });
  }

  createEmbeddedDocuments(_type: string, [{ system }]: any[]) {
    return this.update({ [Object.keys(system.price.value)[0]!]: system.quantity });
  }

  updateEmbeddedDocuments(_type: string, [changes]: any[]) {
    return this.update({ [changes._id]: changes["system.quantity"] });
  }

  deleteEmbeddedDocuments(_type: string, [id]: string[]) {
    return this.update({ [id!]: 0 });
  }
}

function after(action: () => void, delay: number): () => void {
  const tab = running;
  return tab.ports.clock.after(delay, () => {
    running = tab;
    action();
  });
}

export async function withFoundryGlobals<T>(work: () => Promise<T>): Promise<T> {
  const globals = {
    Actor: SheetActor,
    fromUuidSync: (uuid: `Actor.${string}`) =>
      running.ports.store.read(uuid as StoreKey) ? new SheetActor(uuid) : null,
    foundry: { utils: { getProperty: (sheet: any, path: string) => sheet[path] } },
    game: { i18n: { lang: "en", localize: String }, scenes: {} },
    document: { hidden: false },
    setTimeout: after,
    clearTimeout: (cancel: () => void) => cancel(),
  };
  const before = Object.fromEntries(Object.keys(globals).map((name) => [name, Reflect.get(globalThis, name)]));
  Object.assign(globalThis, globals);
  try {
    return await work();
  } finally {
    Object.assign(globalThis, before);
  }
}

function inTab<T extends object>(tab: Tab, wallet: T): T {
  return new Proxy(wallet, {
    get(target: any, method) {
      running = tab;
      return target[method]?.bind(target);
    },
  });
}

/** `setting` is `undefined` while the world plays for chips only. */
export function useSheetWallets(tab: Tab, setting: () => CoinSetting | undefined): void {
  const { hostPorts, ports } = tab;
  const hear = tab.hearWrite.bind(tab);
  // A tab that was offline when an actor was created has nothing to apply its updates to.
  tab.hearWrite = (key, json) => {
    if (!json.startsWith('{"patch":') || ports.store.read(key as StoreKey)) hear(key, json);
  };
  const chips = hostPorts.wallet("chips");
  // As in the module, a wallet lasts until another coin is asked for.
  let latest: { setting: CoinSetting; wallet: Wallet } | undefined;
  hostPorts.sheetReceipts = inTab(tab, sheetReceipts);
  hostPorts.coinage = () => {
    const now = setting();
    return now && COINAGES[now];
  };
  hostPorts.wallet = (money) => {
    if (money === "chips") return chips;
    const now = setting();
    if (!now) return undefined;
    if (latest?.setting !== now) latest = { setting: now, wallet: inTab(tab, createWallet(layoutOf(now))) };
    return latest.wallet;
  };
}
