/** This is not in `coinages.ts` because a GM's browser loads it at world start, where the script must stay small. */
import * as v from "valibot";
import type { Store } from "../ports.js";
import { allKeys } from "./keys.js";

const format1Schema = v.object({ format: v.literal(1) });

/** Whether the world holds format 1 amounts in coin, and has yet to record what its coins are worth. */
export function needsFormat1Coinage(store: Pick<Store, "read">): boolean {
  if (store.read("coinages") !== undefined) return false;
  return allKeys().some((key) => {
    const stored = store.read(key);
    return v.is(format1Schema, stored) && JSON.stringify(stored).includes('"money":"coin"');
  });
}
