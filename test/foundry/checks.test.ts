import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { chosenFormulas, saveFormulas } from "../../src/foundry/checks/formula-setting.js";
import { formulaProblem, resolveFormula } from "../../src/foundry/checks/formula.js";
import { checks } from "../../src/foundry/checks/roll.js";

let stored: unknown;
let rolled: unknown[][];
let rollData: () => object;
const system = { id: "" };

class Actor {
  getRollData = () => rollData();
}

/** Every die shows 10. */
class Roll {
  static create = (formula: string) => new Roll(formula);
  static validate = (formula: string) => !formula.includes("banana");
  constructor(readonly formula: string) {}
  async evaluate(options: object) {
    rolled.push([this.formula, options]);
    if (!Roll.validate(this.formula)) throw new Error("Unresolved term");
    const [die, bonus = "0"] = this.formula.split(" + ");
    return { total: die === "1d20 / 0" ? Infinity : 10 + Number(bonus) };
  }
}

beforeEach(() => {
  [stored, rolled, system.id] = [{}, [], "dnd5e"];
  rollData = () => ({
    skills: { slt: { mod: 3, total: 7 }, prc: { total: -1 }, ins: { total: 2 }, dec: { total: 4 } },
  });
  const settings = { get: () => stored, set: async (_: string, __: string, value: object) => (stored = value) };
  vi.stubGlobal("game", { system, settings });
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("Actor", Actor);
  vi.stubGlobal("Roll", Roll);
  vi.stubGlobal("fromUuidSync", (uuid: string) => (uuid === "Actor.aria" ? new Actor() : null));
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
