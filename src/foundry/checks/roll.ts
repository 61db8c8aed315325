import type { Checks } from "../../table/ports.js";
import { MODULE_ID } from "../module.js";
import { findActor } from "../ports/people.js";
import { chosenFormulas } from "./formula-setting.js";
import { resolveFormula } from "./formula.js";
import { PLAIN_D20 } from "./presets.js";

async function totalOf(formula: string): Promise<number> {
  // A prompt for the GM's own dice would give the check away.
  const { total } = await Roll.create(formula).evaluate({ allowInteractive: false });
  if (!Number.isFinite(total)) throw new Error(`${formula} does not come to a number.`);
  return total;
}

export const checks: Checks = {
  async roll(uuid, check) {
    const actor = uuid === null ? undefined : findActor(uuid);
    try {
      if (actor) return await totalOf(resolveFormula(chosenFormulas()[check], actor.getRollData()).formula);
    } catch (error) {
      console.warn(`${MODULE_ID} | The ${check} formula failed for ${uuid}, so a plain d20 is rolled.`, error);
    }
    return totalOf(PLAIN_D20);
  },
};
