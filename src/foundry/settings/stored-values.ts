/** The half of the store that reads, which is all that a world needs at its start. */
import type { Store } from "../../table/ports.js";
import { allKeys, type StoreKey } from "../../table/storage/keys.js";
import { Emitter } from "../../util/emitter.js";
import { MODULE_ID } from "../module.js";

const changed = new Emitter<[key: StoreKey]>();

/** A `set` replaces a whole value, so each table and ledger page has a setting of its own, registered at `init`. */
export function registerStore(): void {
  for (const key of allKeys()) {
    game.settings.register(MODULE_ID, key, {
      scope: "world",
      config: false,
      type: Object,
      default: {},
      onChange: () => changed.emit(key),
    });
  }
}

export const storedValues: Omit<Store, "write"> = {
  read(key) {
    const value: unknown = game.settings.get(MODULE_ID, key);
    const isEmpty = typeof value === "object" && value !== null && Object.keys(value).length === 0;
    return isEmpty ? undefined : value;
  },

  watch(listener) {
    changed.on(listener);
  },
};
