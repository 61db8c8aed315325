import type { Checks } from "../../table/ports.js";
import { combined, NO_MODIFIER, type CheckModifier } from "../../table/roleplay/checks.js";
import { MODULE_ID } from "../module.js";
import { findActor } from "../ports/people.js";
import { conditionModifier } from "./conditions.js";
import { chosenFormulas } from "./formula-setting.js";
import { resolveFormula } from "./formula.js";
import { PLAIN_D20 } from "./presets.js";
import { seatModifier } from "./seat-modifiers.js";

async function totalOf(formula: string): Promise<number> {
  // A prompt for the GM's own dice would give the check away.
  const { total } = await Roll.create(formula).evaluate({ allowInteractive: false });
  if (!Number.isFinite(total)) throw new Error(`${formula} does not come to a number.`);
  return total;
}

/** With advantage or disadvantage the whole formula is rolled twice, which suits any system's dice. */
async function modifiedTotal(roll: () => Promise<number>, { mode, bonus }: CheckModifier): Promise<number> {
  const first = await roll();
  if (mode === "normal") return first + bonus;
  return (mode === "advantage" ? Math.max : Math.min)(first, await roll()) + bonus;
}

export const checks: Checks = {
  async roll(uuid, check, seat) {
    const actor = uuid === null ? undefined : findActor(uuid);
    const given = seat ? seatModifier(seat) : NO_MODIFIER;
    try {
      if (actor) {
        const chosen = chosenFormulas()[check];
        const { formula } = resolveFormula(chosen, actor.getRollData());
        return await modifiedTotal(() => totalOf(formula), combined(given, conditionModifier(actor, chosen)));
      }
    } catch (error) {
      console.warn(`${MODULE_ID} | The ${check} formula failed for ${uuid}, so a plain d20 is rolled.`, error);
    }
    return modifiedTotal(() => totalOf(PLAIN_D20), given);
  },
};
