/** Just enough of Foundry for a wallet: actors whose writes can be made to go wrong. */
import { onTestFinished, vi } from "vitest";
import {
  diffObject,
  expandObject,
  getProperty,
  mergeObject,
  setProperty,
} from "../../../tools/sandbox/shared/objects.js";
import { DND5E_CURRENCIES } from "../../../tools/sandbox/systems/dnd5e.js";
import { inventoryOf } from "../../../tools/sandbox/systems/pf2e-inventory.js";
import { createWallet } from "../../../src/foundry/wallets/sheet-wallet.js";
import { coinChoice } from "../../../src/foundry/coins/coin-setting.js";
import { layoutOf } from "../../../src/foundry/coins/sheet-currency.js";
import { englishText, inEnglish } from "../../support/language.js";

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

/** An actor with items. Each call that changes them is one write. */
export class ItemSheet extends Sheet {
  get items() {
    const contents = this._source.items.map((item: any) => ({ ...item, id: item._id }));
    return Object.assign([...contents], { contents });
  }

  createEmbeddedDocuments(_type: string, items: any[]) {
    const created = items.map((item, index) => ({ ...item, _id: `item${this.writes.length}-${index}` }));
    return this.update({ items: [...this._source.items, ...created] });
  }

  updateEmbeddedDocuments(_type: string, updates: any[]) {
    const changed = (item: any) =>
      mergeObject(item, updates.find(({ _id }) => _id === item._id) ?? {}, { inplace: false });
    return this.update({ items: this._source.items.map(changed) });
  }

  deleteEmbeddedDocuments(_type: string, ids: string[]) {
    return this.update({ items: this._source.items.filter(({ _id }: any) => !ids.includes(_id)) });
  }
}

export class Pf2eSheet extends ItemSheet {
  names: "new" | "old" = "new";

  get inventory() {
    return inventoryOf(this, this.names);
  }
}

const CRUCIBLE_COINS = Object.entries({ cp: 1, sp: 10, gp: 100, pp: 1000 }).map(([key, multiplier]) => [
  key,
  { label: key, abbreviation: key.toUpperCase(), multiplier },
]);
/** What systems keep on `game.system`. */
const SYSTEM_CONFIGS: Record<string, object> = {
  crucible: { CONFIG: { currency: Object.fromEntries(CRUCIBLE_COINS) } },
};
const SYSTEM_TEXTS: Record<string, string> = {
  "NAME.GC": "Gold Crown",
  "NAME.SS": "Silver Shilling",
  "NAME.BP": "Brass Penny",
  "MARKET.Abbrev.GC": "GC",
  "MARKET.Abbrev.SS": "SS",
  "MARKET.Abbrev.BP": "BP",
};

export function enterWorld(
  system: string,
  { choice = {} as object, currencies = DND5E_CURRENCIES as object, swade = {}, stored = {} } = {},
) {
  vi.useFakeTimers();
  const i18n = {
    lang: "en",
    localize: (key: string) => SYSTEM_TEXTS[key] ?? englishText(key) ?? key,
    format: (key: string, args: any) => inEnglish({ key, args }),
  };
  const settings: Record<string, unknown> = {
    coin: choice,
    wealthType: "currency",
    currencyName: "Currency",
    ...swade,
    ...stored,
  };
  const globals = {
    game: {
      i18n,
      scenes: {},
      system: { id: system, title: system, ...SYSTEM_CONFIGS[system] },
      user: { isGM: true, can: () => true },
      settings: {
        get: (_: string, key: string) => settings[key],
        set: async (_: string, key: string, value: unknown) => (settings[key] = value),
      },
    },
    Hooks: { callAll() {} },
    CONFIG: { DND5E: { currencies } },
    Actor: Sheet,
    fromUuidSync: (uuid: string) => sheets.get(uuid) ?? null,
    foundry: { utils: { getProperty, setProperty } },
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
