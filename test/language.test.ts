import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { GAMES } from "./support/games.js";
import { englishText } from "./support/language.js";

const ROOT = new URL("../", import.meta.url);
const ENGLISH = JSON.parse(readFileSync(new URL("lang/en.json", ROOT), "utf8"));

/** A key that is finished at run time counts up to its last whole part. */
function literalKeysIn(folder: string): string[] {
  return readdirSync(new URL(folder, ROOT), { recursive: true, encoding: "utf8" })
    .filter((file) => /\.(ts|hbs)$/.test(file))
    .flatMap(
      (file) => readFileSync(new URL(`${folder}/${file}`, ROOT), "utf8").match(/TAVERN(\.[\w-]+(?![\w$-]))+/g) ?? [],
    );
}

const isTextOrPrefix = (key: string) => key.split(".").reduce((branch, name) => branch?.[name], ENGLISH) !== undefined;

it.each([
  ["src", "TAVERN.Refused.NotYourTurn"],
  ["templates", "TAVERN.liars-dice.Table.Shake"],
])("has English for every literal key in %s", (folder, knownKey) => {
  const keys = literalKeysIn(folder);
  expect(keys).toContain(knownKey);
  expect(keys.filter((key) => !isTextOrPrefix(key))).toEqual([]);
});

describe.each(GAMES)("$id", ({ id, options, recipe, refereed }) => {
  const missing = (keys: string[]) =>
    keys.filter((key) => [id, recipe?.family].every((owner) => !englishText(`TAVERN.${owner}.${key}`)));

  it("has a name, a pitch and a score", () => {
    const isInOrOut = refereed || id === "dragons-gambit";
    const scores = isInOrOut ? ["Score.0", "Score.1"] : ["Score.one", "Score.other"];
    expect(missing(["Name", "Pitch", ...scores])).toEqual([]);
  });

  it("is introduced in three short lines, with a pictured example", () => {
    const { Example, ...lines } = ENGLISH.TAVERN[id].Intro;
    expect(Object.keys(lines)).toEqual(["1", "2", "3"]);
    for (const line of [...Object.values<string>(lines), Example]) expect(line.length).toBeLessThan(80);
    expect(readFileSync(new URL(`templates/examples/${id}.hbs`, ROOT), "utf8")).toContain("tg-");
  });

  it("has steps, and numbers its steps and notes without a gap, at which the rules window would stop", () => {
    const numberedTexts = (list: string) =>
      Object.keys(ENGLISH.TAVERN[id][list] ?? {}).map((_, at) => `${list}.${at + 1}`);
    expect(missing(["Steps.1", ...numberedTexts("Steps"), ...numberedTexts("Notes")])).toEqual([]);
  });

  it("has a name and a hint for each option, and a label for each choice", () => {
    const optionKeys = Object.entries(options).flatMap(([option, spec]) =>
      ["Name", "Hint", ...(spec.kind === "choice" ? spec.choices : [])].map((text) => `Option.${option}.${text}`),
    );
    expect(missing(optionKeys)).toEqual([]);
  });
});
