import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { chosenFormulas, saveFormulas } from "../../src/foundry/checks/formula-setting.js";
import { formulaProblem, resolveFormula } from "../../src/foundry/checks/formula.js";
import { checks } from "../../src/foundry/checks/roll.js";
import { changeSeatModifier, seatModifier } from "../../src/foundry/checks/seat-modifiers.js";
import { expandObject } from "../../tools/sandbox/shared/objects.js";
import { conditionMethods } from "../../tools/sandbox/systems/dnd5e.js";

let stored: unknown;
let modifiers: unknown;
/** What the next dice show. After these, each shows 10. */
let faces: number[];
let conditions: object;
let rolled: unknown[][];
let rollData: () => object;
const system = { id: "" };

class Actor {
  getRollData = () => rollData();
}

class Roll {
  static create = (formula: string) => new Roll(formula);
  static validate = (formula: string) => !formula.includes("banana");
  constructor(readonly formula: string) {}
  async evaluate(options: object) {
    rolled.push([this.formula, options]);
    if (!Roll.validate(this.formula)) throw new Error("Unresolved term");
    const [die, ...bonuses] = this.formula.split(" + ");
    return {
      total:
        die === "1d20 / 0" ? Infinity : bonuses.reduce((total, bonus) => total + Number(bonus), faces.shift() ?? 10),
    };
  }
}

beforeEach(() => {
  [stored, rolled, system.id] = [{}, [], "dnd5e"];
  rollData = () => ({
    skills: { slt: { mod: 3, total: 7 }, prc: { total: -1 }, ins: { total: 2 }, dec: { total: 4 } },
  });
  [modifiers, faces, conditions] = [{}, [], {}];
  const settings = {
    get: (_: string, key: string) => (key === "checks" ? stored : modifiers),
    async set(_: string, key: string, value: object) {
      await Promise.resolve();
      if (key === "checks") stored = value;
      else modifiers = value;
    },
  };
  vi.stubGlobal("Hooks", { callAll() {} });
  vi.stubGlobal("game", { system, settings });
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("Actor", Actor);
  vi.stubGlobal("Roll", Roll);
  vi.stubGlobal("fromUuidSync", (uuid: string) =>
    uuid === "Actor.aria" ? Object.assign(new Actor(), conditions) : null,
  );
  vi.spyOn(console, "warn").mockImplementation(() => undefined);
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

const rollAll = () =>
  Promise.all(
    (["sleight", "perception", "insight", "deception"] as const).map((check) => checks.roll("Actor.aria", check)),
  );

describe("references", () => {
  it.each([["100 + 1d100"], ["5"], ["@other"], [NaN], [Infinity], [true], [null], [[5]], [{ toString: () => "9" }]])(
    "count %o as 0",
    (bonus) => {
      expect(resolveFormula("1d20 + @bonus", { bonus, other: 9 })).toEqual({
        formula: "1d20 + 0",
        missing: ["@bonus"],
      });
    },
  );

  it("name each missing path once, and do not look inside text", () => {
    expect(resolveFormula("@a.b + @a.b + @name.length", { name: "Aria" }).missing).toEqual(["@a.b", "@name.length"]);
  });

  it("are written as plain digits", () => {
    const { formula } = resolveFormula("@a @b @c @d @e", { a: 1e21, b: -1e-9, c: -2, d: 0.5, e: 1234 });
    expect(formula).toBe("1000000000000000000000 0 -2 0.5 1234");
  });
});

describe("a formula", () => {
  it.each([
    [" ", "Empty"],
    ["1d20 + @", "Reference"],
    ["1d20 + @@a", "Reference"],
    ["(1d20 + 2", "Brackets"],
    ["1d20 + ", "Unfinished"],
    ["1d20 + banana", "Unreadable"],
  ])("%j is refused as %s", (formula, problem) => {
    expect(formulaProblem(formula)).toEqual({ key: `TAVERN.Checks.Problem.${problem}` });
  });

  it("may refer to anything", () => {
    expect(formulaProblem("(1d20 + @banana.split)")).toBeUndefined();
  });

  it("is stored only where it differs from the preset", async () => {
    await saveFormulas({ ...chosenFormulas(), insight: "1d20 + 5" });
    expect(stored).toEqual({ format: 1, insight: "1d20 + 5" });
    expect(await rollAll()).toEqual([17, 9, 15, 14]);
  });

  it("is reported as not saved when a hook cancels the write", async () => {
    vi.stubGlobal("game", { ...game, settings: { get: () => ({}), set: async () => undefined } });
    await expect(saveFormulas(chosenFormulas())).rejects.toThrow("The setting checks was not saved.");
  });
});

describe("a check", () => {
  it.each([[{}], [null], ["damaged"], [{ sleight: 4 }]])("uses dnd5e's preset when %j is stored", async (value) => {
    stored = value;
    expect(await rollAll()).toEqual([17, 9, 12, 14]);
    expect(rolled[0]).toEqual(["1d20 + 7", { allowInteractive: false }]);
  });

  it("reads pf2e's statistics through their getters", async () => {
    system.id = "pf2e";
    const statistic = (mod: number) => Object.create(Object.defineProperty({}, "mod", { get: () => mod }));
    const skills = { thievery: statistic(8), deception: statistic(1) };
    rollData = () => ({ actor: { skills, perception: statistic(5) } });
    expect(await rollAll()).toEqual([18, 15, 15, 11]);
  });

  it.each<[string, string | null, () => void]>([
    ["the system is unknown", "Actor.aria", () => (system.id = "other")],
    ["there is no actor", null, () => (stored = { sleight: "1d20 + 5" })],
    ["the actor is gone", "Actor.gone", () => (stored = { sleight: "1d20 + 5" })],
    ["the formula is broken", "Actor.aria", () => (stored = { sleight: "banana" })],
    ["the total is not finite", "Actor.aria", () => (stored = { sleight: "1d20 / 0" })],
    ["the roll data throws", "Actor.aria", () => (rollData = () => JSON.parse("{"))],
  ])("is a plain d20 when %s", async (_, actor, arrange) => {
    arrange();
    expect(await checks.roll(actor, "sleight")).toBe(10);
    expect(rolled.at(-1)).toEqual(["1d20", { allowInteractive: false }]);
  });
});

it.each([
  [
    "a5e",
    {
      "abilities.dex.mod": 3,
      "abilities.wis.mod": 1,
      "abilities.cha.mod": -1,
      "skills.slt.deterministicBonus": 2,
      "skills.prc.deterministicBonus": 0,
      "skills.ins.deterministicBonus": 2,
      "skills.dec.deterministicBonus": 5,
    },
    "1d20",
    [15, 11, 13, 14],
  ],
  [
    "crucible",
    { "skills.stealth.score": 1, "skills.awareness.score": 2, "skills.deception.score": 3 },
    "3d8",
    [11, 12, 12, 13],
  ],
  [
    "daggerheart",
    { "traits.finesse.value": 2, "traits.instinct.value": 1, "traits.presence.value": -1 },
    "2d12",
    [12, 11, 11, 9],
  ],
  ["dcc", { "abilities.agl.mod": 1, "abilities.int.mod": 2, "abilities.per.mod": 3 }, "1d20", [11, 12, 13, 13]],
  [
    "pf1",
    { "skills.slt.mod": 1, "skills.per.mod": 2, "skills.sen.mod": 3, "skills.blf.mod": 4 },
    "1d20",
    [11, 12, 13, 14],
  ],
  [
    "sfrpg",
    { "skills.sle.mod": 1, "skills.per.mod": 2, "skills.sen.mod": 3, "skills.blu.mod": 4 },
    "1d20",
    [11, 12, 13, 14],
  ],
  ["shadowdark", { "abilities.dex.mod": 1, "abilities.wis.mod": 2, "abilities.cha.mod": 3 }, "1d20", [11, 12, 12, 13]],
  [
    "tormenta20",
    { "pericias.ladi.value": 1, "pericias.perc.value": 2, "pericias.intu.value": 3, "pericias.enga.value": 4 },
    "1d20",
    [11, 12, 13, 14],
  ],
])("the presets of %s read its roll data", async (id, data, dice, totals) => {
  system.id = id;
  rollData = () => expandObject(data);
  expect(await rollAll()).toEqual(totals);
  expect(rolled.map(([formula]) => String(formula).split(" ")[0])).toEqual([dice, dice, dice, dice]);
});

const SEAT = { table: "inn", seat: "a" };
const give = (modifier: object, seat = SEAT, open = ["inn", "den"]) =>
  changeSeatModifier(seat, (now) => ({ ...now, ...modifier }), open);

describe("exhaustion in dnd5e", () => {
  const exhaust = (rules: "modern" | "legacy") =>
    (conditions = { ...conditionMethods(rules), system: { attributes: { exhaustion: 2 } } });

  it("takes 2 for each level under the 2024 rules", async () => {
    exhaust("modern");
    expect(await rollAll()).toEqual([13, 5, 8, 10]);
  });

  it("is not counted twice when the GM's formula has it", async () => {
    exhaust("modern");
    stored = { sleight: "1d20 + @attributes.exhaustion" };
    rollData = () => ({ attributes: { exhaustion: 2 } });
    expect(await checks.roll("Actor.aria", "sleight")).toBe(12);
  });

  it("gives disadvantage under the 2014 rules, which a seat's advantage cancels", async () => {
    exhaust("legacy");
    faces = [12, 3, 8, 19];
    expect(await checks.roll("Actor.aria", "sleight", SEAT)).toBe(10);
    await give({ mode: "advantage" });
    expect([await checks.roll("Actor.aria", "sleight", SEAT), faces]).toEqual([15, [19]]);
  });
});

describe("what the GM gives a seat", () => {
  it.each([
    [{ mode: "advantage" }, "Actor.aria", 22],
    [{ mode: "disadvantage", bonus: -2 }, "Actor.aria", 9],
    [{ bonus: 3 }, "Actor.aria", 14],
    [{ mode: "advantage", bonus: 1 }, null, 16],
  ])("%j changes the check of %s", async (modifier, actor, total) => {
    await give(modifier);
    faces = [4, 15];
    expect(await checks.roll(actor, "sleight", SEAT)).toBe(total);
  });

  it("is for that seat at that table, and goes once the table has", async () => {
    await give({ bonus: 3 });
    const bonuses = () =>
      [SEAT, { ...SEAT, seat: "b" }, { ...SEAT, table: "den" }].map((seat) => seatModifier(seat).bonus);
    expect(bonuses()).toEqual([3, 0, 0]);
    await give({ bonus: 1 }, { ...SEAT, table: "den" }, ["den"]);
    expect(bonuses()).toEqual([0, 0, 1]);
  });

  it("counts every one of several quick clicks, up to 20", async () => {
    const raise = () => changeSeatModifier(SEAT, (now) => ({ ...now, bonus: now.bonus + 8 }), ["inn"]);
    await Promise.all([raise(), raise()]);
    expect(seatModifier(SEAT).bonus).toBe(16);
    await raise();
    expect(seatModifier(SEAT).bonus).toBe(20);
  });

  it("is nothing when the setting is damaged", async () => {
    modifiers = { seats: [{ ...SEAT, mode: "advantage", bonus: "9" }] };
    expect(await checks.roll("Actor.aria", "sleight", SEAT)).toBe(17);
  });
});
