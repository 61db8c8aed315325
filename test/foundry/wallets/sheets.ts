/** Just enough of Foundry for a wallet: actors whose writes can be made to go wrong. */
import { onTestFinished, vi } from "vitest";
import { diffObject, expandObject, getProperty, mergeObject } from "../../../tools/sandbox/shared/objects.js";
import { DND5E_CURRENCIES } from "../../../tools/sandbox/systems/dnd5e.js";
import { inventoryOf } from "../../../tools/sandbox/systems/pf2e-inventory.js";
import { createWallet } from "../../../src/foundry/wallets/sheet-wallet.js";
import { coinChoice } from "../../../src/foundry/coins/coin-setting.js";
import { layoutOf } from "../../../src/foundry/coins/sheet-currency.js";
import { inEnglish } from "../../support/language.js";

/** `lost` reaches the server, but this tab never hears of it. A function is a hook that edits the changes. */
export type Fault = "refused" | "cancelled" | "lost" | ((changes: any) => void);

const sheets = new Map<string, Sheet>();

export class Sheet {
  readonly name = "Aria";
  server: any;
  _source: any;
  writes: any[] = [];
  /** By the number of the write, counting from 0. */
  faults: Record<number, Fault> = {};
  #attempts = 0;

  constructor(
    data: object,
    readonly uuid = "Actor.aria",
  ) {
    this.server = expandObject({ flags: {}, ...structuredClone(data) });
    this.reload();
    sheets.set(uuid, this);
  }

  get prototypeToken() {
    return { name: this.name, texture: { src: null } };
  }

  reload() {
    this._source = structuredClone(this.server);
  }

  remove() {
    sheets.delete(this.uuid);
  }

  async update(changes: any, { diff = true } = {}) {
    await Promise.resolve();
    const fault = this.faults[this.#attempts++];
    const requested = expandObject(changes);
    if (fault === "refused") throw new Error("Refused");
    if (fault === "cancelled") return;
    if (typeof fault === "function") fault(requested);
    const data = diff ? diffObject(this._source, requested) : requested;
    this.writes.push(data);
    mergeObject(this.server, data);
    if (fault === "lost") return new Promise(() => undefined);
    mergeObject(this._source, data);
  }
}

export class Pf2eSheet extends Sheet {
  names: "new" | "old" = "new";

  get inventory() {
    return inventoryOf(this, this.names);
  }

  get items() {
    return this._source.items.map((item: any) => ({ ...item, id: item._id }));
  }

  createEmbeddedDocuments(_type: string, [item]: any[]) {
    return this.update({ items: [...this._source.items, { ...item, _id: `item${this.writes.length}` }] });
  }

  updateEmbeddedDocuments(_type: string, [changes]: any[]) {
    const changed = (item: any) => (item._id === changes._id ? mergeObject(item, changes, { inplace: false }) : item);
    return this.update({ items: this._source.items.map(changed) });
  }

  deleteEmbeddedDocuments(_type: string, ids: string[]) {
    return this.update({ items: this._source.items.filter(({ _id }: any) => !ids.includes(_id)) });
  }
}

export function enterWorld(
  system: string,
  { choice = {} as object, currencies = DND5E_CURRENCIES as object, swade = {} } = {},
) {
  vi.useFakeTimers();
  const i18n = { lang: "en", localize: String, format: (key: string, args: any) => inEnglish({ key, args }) };
  const settings: Record<string, unknown> = {
    coin: choice,
    wealthType: "currency",
    currencyName: "Currency",
    ...swade,
  };
  const globals = {
    game: { i18n, scenes: {}, system: { id: system }, settings: { get: (_: string, key: string) => settings[key] } },
    CONFIG: { DND5E: { currencies } },
    Actor: Sheet,
    fromUuidSync: (uuid: string) => sheets.get(uuid) ?? null,
    foundry: { utils: { getProperty } },
    document: { hidden: false },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  onTestFinished(() => void vi.unstubAllGlobals().useRealTimers());
}

/** The wallet of a tab that has just loaded. */
export const freshWallet = () => createWallet(layoutOf(coinChoice())!);

export const net = (net: number, holder = "Actor.aria") => ({ holder, receipt: "match-1", net, isLive: () => true });

/** The message that a payment fails with, once every wait for the server has run out. */
export async function failureOf(payment: Promise<void>) {
  const outcome = payment.then(
    () => undefined,
    (error: Error) => error.message,
  );
  await vi.runAllTimersAsync();
  return outcome;
}
