/** The presets that are plain data. Coin that a world can configure, or that is no set of fields, is in `coins/presets.ts`. */
import { METALS } from "../../money/names.js";
import type { PresetCoin, SystemPreset } from "./preset.js";

const NOT_FOR_PAYOUTS = ["pp", "ep"];

/** A coin such as "gp", which may also be typed as "gold". */
export function metalCoin(key: string, worth: number, path = key): PresetCoin {
  const metal = METALS[key];
  const aliases = metal ? [metal, `${metal} piece`, `${metal} pieces`, metal.charAt(0)] : [];
  return { path, label: key, aliases, worth, paidOut: !NOT_FOR_PAYOUTS.includes(key) };
}

function metalsUnder(parent: string, worths: Record<string, number>): PresetCoin[] {
  return Object.entries(worths).map(([key, worth]) => metalCoin(key, worth, `${parent}.${key}`));
}

function tibares(metal: string): string[] {
  return [metal, `tibar de ${metal}`, `tibares de ${metal}`];
}

export const BUILT_IN_PRESETS: SystemPreset[] = [
  {
    system: "a5e",
    coins: metalsUnder("system.currency", { pp: 1000, gp: 100, sp: 10, cp: 1 }),
    // A skill's bonus leaves out its ability's modifier.
    checks: {
      sleight: "1d20 + @abilities.dex.mod + @skills.slt.deterministicBonus",
      perception: "1d20 + @abilities.wis.mod + @skills.prc.deterministicBonus",
      insight: "1d20 + @abilities.wis.mod + @skills.ins.deterministicBonus",
      deception: "1d20 + @abilities.cha.mod + @skills.dec.deterministicBonus",
    },
  },
  {
    system: "crucible",
    checks: {
      sleight: "3d8 + @skills.stealth.score",
      perception: "3d8 + @skills.awareness.score",
      insight: "3d8 + @skills.awareness.score",
      deception: "3d8 + @skills.deception.score",
    },
  },
  {
    system: "daggerheart",
    checks: {
      sleight: "2d12 + @traits.finesse.value",
      perception: "2d12 + @traits.instinct.value",
      insight: "2d12 + @traits.instinct.value",
      deception: "2d12 + @traits.presence.value",
    },
  },
  {
    system: "dcc",
    // Electrum is worth ten gold pieces here.
    coins: metalsUnder("system.currency", { pp: 10_000, ep: 1000, gp: 100, sp: 10, cp: 1 }),
    // Only thieves have such skills, so these are abilities. `per` is Personality.
    checks: {
      sleight: "1d20 + @abilities.agl.mod",
      perception: "1d20 + @abilities.int.mod",
      insight: "1d20 + @abilities.per.mod",
      deception: "1d20 + @abilities.per.mod",
    },
  },
  {
    system: "dnd5e",
    // A skill's `mod` is only its ability's modifier, and `per` is Persuasion.
    checks: {
      sleight: "1d20 + @skills.slt.total",
      perception: "1d20 + @skills.prc.total",
      insight: "1d20 + @skills.ins.total",
      deception: "1d20 + @skills.dec.total",
    },
  },
  {
    system: "dragonbane",
    coins: [
      { path: "system.currency.gc", label: "gold", aliases: ["gc"], worth: 100 },
      { path: "system.currency.sc", label: "silver", aliases: ["sc"], worth: 10 },
      { path: "system.currency.cc", label: "copper", aliases: ["cc"], worth: 1 },
    ],
  },
  {
    system: "forbidden-lands",
    coins: [
      { path: "system.currency.gold.value", label: "gold", worth: 100 },
      { path: "system.currency.silver.value", label: "silver", worth: 10 },
      { path: "system.currency.copper.value", label: "copper", worth: 1 },
    ],
  },
  {
    system: "pf1",
    coins: metalsUnder("system.currency", { pp: 1000, gp: 100, sp: 10, cp: 1 }),
    checks: {
      sleight: "1d20 + @skills.slt.mod",
      perception: "1d20 + @skills.per.mod",
      insight: "1d20 + @skills.sen.mod",
      deception: "1d20 + @skills.blf.mod",
    },
  },
  {
    system: "pf2e",
    // Its roll data is `{ actor }`. Palming an object is Thievery, and sensing a motive is Perception.
    checks: {
      sleight: "1d20 + @actor.skills.thievery.mod",
      perception: "1d20 + @actor.perception.mod",
      insight: "1d20 + @actor.perception.mod",
      deception: "1d20 + @actor.skills.deception.mod",
    },
  },
  {
    system: "sfrpg",
    coins: [{ path: "system.currency.credit", label: "credits", aliases: ["cr"], worth: 1 }],
    checks: {
      sleight: "1d20 + @skills.sle.mod",
      perception: "1d20 + @skills.per.mod",
      insight: "1d20 + @skills.sen.mod",
      deception: "1d20 + @skills.blu.mod",
    },
  },
  {
    system: "shadowdark",
    coins: metalsUnder("system.coins", { gp: 100, sp: 10, cp: 1 }),
    checks: {
      sleight: "1d20 + @abilities.dex.mod",
      perception: "1d20 + @abilities.wis.mod",
      insight: "1d20 + @abilities.wis.mod",
      deception: "1d20 + @abilities.cha.mod",
    },
  },
  {
    system: "tormenta20",
    // The sheet shows the field `tp` as "T$". Its "TP" is platinum, which is not counted.
    coins: [
      { path: "system.dinheiro.to", label: "TO", aliases: tibares("ouro"), worth: 100, paidOut: false },
      { path: "system.dinheiro.tp", label: "T$", aliases: [...tibares("prata"), "tibar", "tibares"], worth: 10 },
      { path: "system.dinheiro.tc", label: "TC", aliases: tibares("cobre"), worth: 1 },
    ],
    checks: {
      sleight: "1d20 + @pericias.ladi.value",
      perception: "1d20 + @pericias.perc.value",
      insight: "1d20 + @pericias.intu.value",
      deception: "1d20 + @pericias.enga.value",
    },
  },
];

export function builtInPreset(): SystemPreset | undefined {
  return BUILT_IN_PRESETS.find(({ system }) => system === game.system.id);
}
