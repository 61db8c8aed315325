import { existsSync } from "node:fs";
import { expect, it } from "vitest";
import { readTavernSetup } from "../../../src/table/taverns/read-setup.js";
import { readyTaverns } from "../../../src/ui/taverns/list/ready-taverns.js";
import { enter } from "./world.js";

const ready = () => [...readyTaverns().values()];

it.each([
  ["dnd5e", "coin", [10, 100, 1000]],
  ["swade", "coin", [100, 1000, 10_000]],
  ["unknown", "chips", [5, 20, 100]],
])("in %s, plays for %s from %j", (system, money, lowest) => {
  enter(system);
  expect(ready().map(({ stakes }) => stakes.min)).toEqual(lowest);
  for (const setup of ready()) {
    expect(readTavernSetup(setup)).toEqual({ ...setup, money });
    for (const { purse } of setup.regulars) expect(purse).toBeGreaterThanOrEqual(setup.stakes.max);
  }
});

it("gives every tavern and regular words and a picture of their own", () => {
  enter();
  const regulars = ready().flatMap((setup) => setup.regulars);
  const everyone = [...ready(), ...regulars];
  const texts = [...everyone.flatMap(({ name, img }) => [name, img]), ...regulars.flatMap(({ lines }) => lines)];
  expect(new Set(texts).size).toBe(15 * 2 + 12 * 3);
  expect(texts.filter((text) => text!.startsWith("TAVERN."))).toEqual([]);
  expect(everyone.filter(({ img }) => !existsSync(img!.replace("modules/tavern-gambit/", "")))).toEqual([]);
});

it("starts each game from its short options, and leaves out one that is hidden", () => {
  enter("dnd5e", { games: { hidden: ["cutpurses-hand"] } });
  const dive = readyTaverns().get("dive")!;
  expect(dive.options["liars-dice"]).toMatchObject({ dice: 3 });
  expect(dive.games).not.toContain("cutpurses-hand");
});
