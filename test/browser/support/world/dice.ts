import type { Page } from "@playwright/test";

/** Fixes the next dice that this page rolls, after any already scripted unless `first`. Later dice fall as they did before. */
export async function scriptDice(page: Page, dice: [face: number, sides: number][], { first = false } = {}) {
  const impossible = dice.find(([face, sides]) => !Number.isInteger(face) || face < 1 || face > sides);
  if (impossible) throw new Error(`A d${impossible[1]} cannot show ${impossible[0]}.`);
  // A face is ceil((1 - draw) * sides), so this is the middle of the range that gives it.
  const draws = dice.map(([face, sides]) => 1 - (face - 0.5) / sides);
  await page.evaluate(
    ({ draws, first }) => {
      const current: any = CONFIG.Dice.randomUniform;
      if (current.script) return void current.script[first ? "unshift" : "push"](...draws);
      CONFIG.Dice.randomUniform = Object.assign(() => draws.shift() ?? current(), { script: draws });
    },
    { draws, first },
  );
}

/** Makes this page's dice repeatable until it reloads, and drops any script. */
export async function seedDice(page: Page, seed: number) {
  await page.evaluate((seed) => {
    let state = BigInt(seed);
    // A 64-bit linear congruential generator with Knuth's constants, read from its top bits.
    const next = () => (state = BigInt.asUintN(64, state * 6364136223846793005n + 1442695040888963407n));
    next();
    CONFIG.Dice.randomUniform = () => Number(next() >> 32n) / 2 ** 32;
  }, seed);
}
