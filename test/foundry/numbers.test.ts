import { afterEach, expect, it, vi } from "vitest";
import { formatCount } from "../../src/foundry/text/numbers.js";

const ENGLISH: Record<string, string> = { "Dice.one": "one die", "Dice.other": "{count} dice" };

function counted(lang: string, texts: Record<string, string>, counts: number[]): string[] {
  const i18n = {
    lang,
    has: (key: string, fallback = true) => key in texts || (fallback && key in ENGLISH),
    localize: (key: string) => texts[key] ?? ENGLISH[key] ?? key,
  };
  vi.stubGlobal("game", { i18n });
  return counts.map((count) => formatCount("Dice", count));
}

afterEach(() => vi.unstubAllGlobals());

it("counts in English", () => {
  expect(counted("en", ENGLISH, [0, 1, -1, 2])).toEqual(["0 dice", "one die", "one die", "2 dice"]);
});

it("follows the language's plural rules, and uses `other` for a form that is missing", () => {
  const polish = { "Dice.one": "{count} kostka", "Dice.few": "{count} kostki", "Dice.other": "{count} kostek" };
  expect(counted("pl", polish, [1, 2, 5, 22])).toEqual(["1 kostka", "2 kostki", "5 kostek", "22 kostki"]);
});

it("does not borrow the English singular for a translation that has none", () => {
  expect(counted("de", { "Dice.other": "{count} Würfel" }, [1])).toEqual(["1 Würfel"]);
});

it("counts an untranslated text by English rules", () => {
  expect(counted("fr", {}, [0, 1])).toEqual(["0 dice", "one die"]);
  expect(counted("ru", {}, [21])).toEqual(["21 dice"]);
});
