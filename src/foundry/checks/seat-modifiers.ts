/** The `checkModifiers` setting: the advantage, disadvantage or bonus that a GM has given seats. */
import * as v from "valibot";
import { CHECK_MODES, MAX_BONUS, NO_MODIFIER, type CheckModifier, type SeatRef } from "../../table/roleplay/checks.js";
import { KeyedQueue } from "../../util/keyed-queue.js";
import { MODULE_ID } from "../module.js";
import { saveSetting } from "../settings/save-setting.js";

const entrySchema = v.object({
  table: v.string(),
  seat: v.string(),
  mode: v.picklist(CHECK_MODES),
  bonus: v.pipe(v.number(), v.integer(), v.minValue(-MAX_BONUS), v.maxValue(MAX_BONUS)),
});
const settingSchema = v.fallback(v.object({ seats: v.array(entrySchema) }), { seats: [] });

/** Each change starts from the last one's result, however quickly the GM clicks. */
const queue = new KeyedQueue();

function entries(): v.InferOutput<typeof entrySchema>[] {
  return v.parse(settingSchema, game.settings.get(MODULE_ID, "checkModifiers")).seats;
}

const isSameSeat = (a: SeatRef, b: SeatRef): boolean => a.table === b.table && a.seat === b.seat;

export function seatModifier(seat: SeatRef): CheckModifier {
  const { mode, bonus } = entries().find((entry) => isSameSeat(entry, seat)) ?? NO_MODIFIER;
  return { mode, bonus };
}

/** @param openTables the ids of the tables that still exist; what was given at any other is dropped */
export function changeSeatModifier(
  seat: SeatRef,
  change: (now: CheckModifier) => CheckModifier,
  openTables: string[],
): Promise<void> {
  return queue.run("", () => {
    const { mode, bonus } = change(seatModifier(seat));
    const others = entries().filter((entry) => openTables.includes(entry.table) && !isSameSeat(entry, seat));
    const own = { ...seat, mode, bonus: Math.max(-MAX_BONUS, Math.min(MAX_BONUS, bonus)) };
    return saveSetting("checkModifiers", { format: 1, seats: [...others, own] });
  });
}
