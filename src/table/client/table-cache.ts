import * as v from "valibot";
import { gameRegistered } from "../../engine/registry.js";
import { Emitter } from "../../util/emitter.js";
import { range } from "../../util/lists.js";
import { leaseSchema, type Lease, type Table } from "../model/table.js";
import type { Cancel, Store } from "../ports.js";
import { FORMAT, slotKey, TABLE_SLOTS, type StoreKey } from "../storage/keys.js";
import { MIGRATIONS } from "../storage/migrations.js";
import { storedParser } from "../storage/stored-parser.js";
import { slotSchema, type Slot } from "../storage/table-slot.js";

const NEVER_WRITTEN: Slot = { format: FORMAT, revision: 0, table: null };
const SLOT_KEYS = range(TABLE_SLOTS).map(slotKey);
const parseSlot = storedParser(slotSchema, MIGRATIONS.table);

/**
 * This tab's copy of the tables and the lease. It follows the store, and can be caught up by the host, because the
 * store does not learn of writes that were made while the tab was offline.
 */
export class TableCache {
  lease: Lease | undefined;
  /** A slot that is damaged, or was written by a newer version, is `undefined` and is never written over. */
  readonly slots: (Slot | undefined)[];
  readonly #store: Store;
  readonly #changed = new Emitter();
  /** Worked out again when a slot changes, because the host asks many times for every move. */
  #tables: readonly Table[] | undefined;

  constructor(store: Store) {
    this.#store = store;
    this.lease = this.#readLease();
    this.slots = range(TABLE_SLOTS).map((index) => this.#readSlot(index));
    store.watch((key) => this.refresh(key));
    gameRegistered.on(() => {
      for (const [index, slot] of this.slots.entries()) if (!slot) this.refresh(slotKey(index));
    });
  }

  get tables(): readonly Table[] {
    return (this.#tables ??= this.slots.map((slot) => slot?.table).filter((table) => !!table));
  }

  get revisions(): number[] {
    return this.slots.map((slot) => slot?.revision ?? -1);
  }

  indexOf(table: string): number {
    return this.slots.findIndex((slot) => slot?.table?.id === table);
  }

  find(table: string): Table | undefined {
    return this.slots[this.indexOf(table)]?.table ?? undefined;
  }

  watch(listener: () => void): Cancel {
    return this.#changed.on(listener);
  }

  refresh(key: StoreKey): void {
    const index = SLOT_KEYS.indexOf(key);
    if (index >= 0) this.slots[index] = this.#readSlot(index);
    if (key === "host") this.lease = this.#readLease();
    this.#afterChange();
  }

  catchUp(lease: Lease, slots: { index: number; slot: Slot }[]): void {
    if (lease.epoch > (this.lease?.epoch ?? -1)) this.lease = lease;
    for (const { index, slot } of slots) {
      if (slot.revision > (this.slots[index]?.revision ?? Infinity)) this.slots[index] = slot;
    }
    this.#afterChange();
  }

  #afterChange(): void {
    this.#tables = undefined;
    this.#changed.emit();
  }

  #readLease(): Lease | undefined {
    const lease = v.safeParse(leaseSchema, this.#store.read("host"));
    return lease.success ? lease.output : undefined;
  }

  #readSlot(index: number): Slot | undefined {
    return parseSlot(this.#store.read(slotKey(index)) ?? NEVER_WRITTEN);
  }
}
