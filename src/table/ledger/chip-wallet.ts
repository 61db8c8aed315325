import * as v from "valibot";
import { range } from "../../util/lists.js";
import { countSchema } from "../../util/schemas.js";
import { amountSchema } from "../model/schemas.js";
import type { Settlement, Store, Wallet } from "../ports.js";
import { CHIP_SHARDS, FORMAT, type StoreKey } from "../storage/keys.js";
import { MIGRATIONS } from "../storage/migrations.js";
import { storedParser } from "../storage/stored-parser.js";
import { outstanding, receivedUnder, withReceipt, type Receipts } from "./receipts.js";

/** Where a holder's chips are. Saved worlds depend on this sum, so it never changes. */
export function chipShardKey(holder: string): StoreKey {
  const hash = range(holder.length).reduce((total, index) => (total * 31 + holder.charCodeAt(index)) % 65_521, 0);
  return `chips${hash % CHIP_SHARDS}`;
}

const chipAccountSchema = v.object({
  holder: v.string(),
  chips: countSchema,
  /** Each is an id and its net. */
  receipts: v.array(v.tuple([v.string(), amountSchema])),
});
const chipShardSchema = v.object({
  format: v.literal(FORMAT),
  /** Makes each write differ from the last, because Foundry does not send an equal value. */
  revision: v.optional(countSchema, 0),
  /** One account for each holder. */
  stacks: v.array(chipAccountSchema),
});

const parseShard = storedParser(chipShardSchema, MIGRATIONS.chips);

type ChipAccount = v.InferOutput<typeof chipAccountSchema>;

/**
 * Play chips. They are spread over many settings (shards), so that a payment rewrites little. A holder who has never
 * played has the starting chips.
 */
export class ChipWallet implements Wallet {
  readonly #store: Store;
  readonly #startingChips: () => number;
  /** A write that failed may have reached the server all the same, so that shard's next settlement writes in any case. */
  readonly #unconfirmedShards = new Set<StoreKey>();

  constructor(store: Store, startingChips: () => number) {
    this.#store = store;
    this.#startingChips = startingChips;
  }

  balance(holder: string): number {
    return this.#accountOf(holder).chips;
  }

  received(holder: string, receipt: string): number {
    return receivedUnder(this.#accountOf(holder).receipts, receipt);
  }

  async settle(settlement: Settlement): Promise<void> {
    const { holder, chips, receipts } = this.#accountOf(settlement.holder);
    const change = outstanding(receipts, settlement);
    const shard = chipShardKey(holder);
    if (change === 0 && !this.#unconfirmedShards.has(shard)) return;
    if (chips + change < 0) throw new RangeError(`${holder} has ${chips} chips and cannot pay ${-change}.`);
    const pairs: ChipAccount["receipts"] = withReceipt(receipts, settlement).map(({ id, net }) => [id, net]);
    const account: ChipAccount = { holder, chips: chips + change, receipts: pairs };
    const { revision, stacks } = this.#stored(shard);
    const others = stacks.filter((other) => other.holder !== holder);
    this.#unconfirmedShards.add(shard);
    await this.#store.write(shard, { format: FORMAT, revision: revision + 1, stacks: [...others, account] });
    this.#unconfirmedShards.delete(shard);
  }

  #stored(shard: StoreKey): v.InferOutput<typeof chipShardSchema> {
    const stored = parseShard(this.#store.read(shard) ?? { format: FORMAT, stacks: [] });
    if (!stored) throw new TypeError("The chips cannot be read, so they are not written over.");
    return stored;
  }

  #accountOf(holder: string): { holder: string; chips: number; receipts: Receipts } {
    const account = this.#stored(chipShardKey(holder)).stacks.find((candidate) => candidate.holder === holder);
    if (!account) return { holder, chips: this.#startingChips(), receipts: [] };
    return { ...account, receipts: account.receipts.map(([id, net]) => ({ id, net })) };
  }
}
