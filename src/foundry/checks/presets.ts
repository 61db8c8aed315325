import type { Check } from "../../table/roleplay/checks.js";
import { builtInPreset } from "../systems/built-in.js";
import { registeredPreset } from "../systems/registry.js";

export type Formulas = Record<Check, string>;

export const PLAIN_D20 = "1d20";

const PLAIN: Formulas = { sleight: PLAIN_D20, perception: PLAIN_D20, insight: PLAIN_D20, deception: PLAIN_D20 };

const systemFormulas = (): Formulas | undefined => registeredPreset().checks ?? builtInPreset()?.checks;

export function hasPresets(): boolean {
  return systemFormulas() !== undefined;
}

export function presetFormulas(): Formulas {
  return { ...(systemFormulas() ?? PLAIN) };
}
