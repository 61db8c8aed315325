import { getProperty, type Data } from "../shared/objects.js";
import { isCount, type GameSystem } from "./game-system.js";
import { coinItems, inventoryOf, type Carrier } from "./pf2e-inventory.js";

/** Its modifier is a getter, so a copy of the roll data would lose it. */
class Statistic {
  readonly #mod: number;

  constructor(system: Data, path: string) {
    this.#mod = Number(getProperty(system, path) ?? 0);
  }

  get mod(): number {
    return this.#mod;
  }
}

function withNames(name: string, version: string, names: "new" | "old"): GameSystem {
  return {
    name,
    id: "pf2e",
    title: "Imitation of pf2e",
    version,
    actorTypes: { character: "character", npc: "npc" },
    // There is no electrum.
    purse: ({ ep, sp, ...others }) => ({ items: coinItems({ ...others, sp: sp + ep * 5 }) }),
    // There is no skill for insight.
    skills: ({ sleight, perception, deception }) => ({
      system: {
        perception: { mod: perception },
        skills: { thievery: { base: sleight }, deception: { base: deception } },
      },
    }),
    rollData: (actor) => ({ actor }),
    objection({ items = [] }) {
      if (items.every(({ type, system }) => type !== "treasure" || isCount(system.quantity))) return undefined;
      return "an item's quantity must be a whole number, not below zero";
    },
    install({ Actor }) {
      Object.defineProperty(Actor.prototype, "inventory", {
        get(this: Carrier) {
          return inventoryOf(this, names);
        },
      });
      Object.defineProperty(Actor.prototype, "perception", {
        get(this: { system: Data }) {
          return new Statistic(this.system, "perception.mod");
        },
      });
      Object.defineProperty(Actor.prototype, "skills", {
        get(this: { system: Data }) {
          const skill = (slug: string): Statistic => new Statistic(this.system, `skills.${slug}.base`);
          return { thievery: skill("thievery"), deception: skill("deception") };
        },
      });
    },
  };
}

export const pf2e = withNames("pf2e", "7.0.0", "new");
export const oldPf2e = withNames("pf2e-old", "6.0.0", "old");
