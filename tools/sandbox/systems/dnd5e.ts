import { getProperty, isPlainObject, type Data } from "../shared/objects.js";
import { isCount, type GameSystem } from "./game-system.js";

/** `conversion` is coins to the gold piece. */
export const DND5E_CURRENCIES = {
  pp: { label: "Platinum", abbreviation: "pp", conversion: 0.1 },
  gp: { label: "Gold", abbreviation: "gp", conversion: 1 },
  ep: { label: "Electrum", abbreviation: "ep", conversion: 2 },
  sp: { label: "Silver", abbreviation: "sp", conversion: 10 },
  cp: { label: "Copper", abbreviation: "cp", conversion: 100 },
};

const exhaustionOf = ({ system }: { system: Data }): number =>
  Number(getProperty(system, "attributes.exhaustion") ?? 0);

/** An actor's methods for conditions. A skill's `total` has none of this. Only exhaustion is modelled. */
export function conditionMethods(rules: "modern" | "legacy"): object {
  return {
    addRollExhaustion(this: { system: Data }, parts: string[], data: Data): void {
      if (rules !== "modern" || exhaustionOf(this) === 0) return;
      parts.push("@exhaustion");
      data.exhaustion = -2 * exhaustionOf(this);
    },
    hasConditionEffect(this: { system: Data }, key: string): boolean {
      return key === "abilityCheckDisadvantage" && rules === "legacy" && exhaustionOf(this) > 0;
    },
  };
}

export const dnd5e: GameSystem = {
  name: "dnd5e",
  id: "dnd5e",
  title: "Imitation of dnd5e",
  version: "5.0.0",
  actorTypes: { character: "character", npc: "npc" },
  purse: (coins) => ({ system: { currency: { ...coins } } }),
  skills: ({ sleight, perception, insight, deception }) => ({
    system: {
      skills: {
        slt: { total: sleight },
        prc: { total: perception },
        ins: { total: insight },
        dec: { total: deception },
      },
    },
  }),
  belonging({ kind, quantity = 1 }) {
    if (kind === "spell") return { type: "spell", system: { level: 1 } };
    if (kind === "valuable") return { type: "loot", system: { quantity, container: null } };
    return { type: "weapon", system: { quantity, container: null, equipped: true, attunement: "", attuned: false } };
  },
  rollData: ({ system, flags, name }) => ({ ...system, flags, name }),
  objection({ system: { currency } }) {
    if (isPlainObject(currency) && Object.values(currency).every(isCount)) return undefined;
    return "system.currency must hold whole numbers of coins, none below zero";
  },
  install({ CONFIG, Actor }) {
    Object.assign(Actor.prototype, conditionMethods("modern"));
    Object.assign(CONFIG, { DND5E: { currencies: structuredClone(DND5E_CURRENCIES) } });
  },
};
