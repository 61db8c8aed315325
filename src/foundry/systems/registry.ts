/** Lets other modules add a preset for a game system. */
import { refuse, type Refusal } from "../../engine/message.js";
import { MODULE_ID } from "../module.js";
import { localizePlainly } from "../text/localize-plainly.js";
import { parsePreset, type SystemPreset } from "./preset.js";

export interface SystemRegistration {
  register(preset: SystemPreset): Refusal | undefined;
}

declare module "fvtt-types/configuration" {
  // oxlint-disable-next-line typescript/no-namespace -- the type package declares its hooks in a namespace
  namespace Hooks {
    interface HookConfig {
      "tavernGambit.registerSystems": (registration: SystemRegistration) => void;
    }
  }
}

type Registered = Omit<SystemPreset, "system">;

let registered: Registered | undefined;

/** Calls the hook. Of two presets for this world's system, the later one's coins or checks replace the earlier one's. */
export function callRegisterSystems(): Registered {
  const found: Registered = {};
  const register = (given: unknown): Refusal | undefined => {
    const preset = parsePreset(given);
    if ("problem" in preset) {
      // A listener is unlikely to look at the answer, and its preset would then be missing without a word.
      console.error(`${MODULE_ID} | ${localizePlainly("TAVERN.Refused.SystemPreset", preset)}`);
      return refuse("TAVERN.Refused.SystemPreset", preset);
    }
    if (preset.system !== game.system.id) return undefined;
    found.coins = preset.coins ?? found.coins;
    found.checks = preset.checks ?? found.checks;
    return undefined;
  };
  Hooks.callAll<"tavernGambit.registerSystems">("tavernGambit.registerSystems", { register });
  return found;
}

/** The hook runs on first use, which keeps this code out of what a world loads at its start. */
export function registeredPreset(): Registered {
  registered ??= callRegisterSystems();
  return registered;
}
