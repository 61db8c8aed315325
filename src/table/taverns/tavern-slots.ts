/** Each tavern has a setting of its own, which everyone can read. */
import * as v from "valibot";
import { range } from "../../util/lists.js";
import { countSchema } from "../../util/schemas.js";
import type { Store } from "../ports.js";
import { TAVERN_SLOTS, tavernKey } from "../storage/keys.js";
import { storedParser } from "../storage/stored-parser.js";
import { tavernSchema, type Tavern } from "./tavern.js";

const slotSchema = v.object({ format: v.literal(1), revision: countSchema, tavern: v.nullable(tavernSchema) });

export type TavernSlot = v.InferOutput<typeof slotSchema>;

const EMPTY_SLOT: TavernSlot = { format: 1, revision: 0, tavern: null };

const parseSlot = storedParser(slotSchema);

/** A slot that is damaged, or was written by a newer version, is `undefined` and is never written over. */
export function readTavernSlot(store: Store, index: number): TavernSlot | undefined {
  return parseSlot(store.read(tavernKey(index)) ?? EMPTY_SLOT);
}

export function readTaverns(store: Store): Tavern[] {
  return range(TAVERN_SLOTS).flatMap((index) => readTavernSlot(store, index)?.tavern ?? []);
}

/** The slot that holds this tavern, or with `undefined` the first that is free. */
export function tavernIndex(store: Store, id: string | undefined): number | undefined {
  return range(TAVERN_SLOTS).find((index) => {
    const slot = readTavernSlot(store, index);
    return slot !== undefined && slot.tavern?.id === id;
  });
}

export function findTavern(store: Store, id: string | undefined): Tavern | undefined {
  const index = tavernIndex(store, id);
  return index === undefined ? undefined : (readTavernSlot(store, index)?.tavern ?? undefined);
}
