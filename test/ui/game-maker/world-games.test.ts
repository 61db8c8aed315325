import { describe, expect, it, vi } from "vitest";
import { allGames } from "../../../src/engine/registry.js";
import { savedRecipes, worldGames } from "../../../src/foundry/settings/games.js";
import { gameName } from "../../../src/foundry/text/game-text.js";
import { journalLink } from "../../../src/ui/game-maker/games-context.js";
import { MAX_FILE_MB, readRecipeFile } from "../../../src/ui/game-maker/recipe-files.js";
import { changeGames } from "../../../src/ui/game-maker/save-games.js";
import {
  freeId,
  MAX_SAVED_RECIPES,
  withImported,
  withName,
  withoutRecipe,
  withRecipe,
  withShown,
} from "../../../src/ui/game-maker/world-games.js";
import { linkCommand } from "../../../src/ui/launch/link-command.js";
import { inEnglish } from "../../support/language.js";
import { doubles, saveRecipes } from "../../support/saved-recipes.js";
import { inFoundry } from "./support.js";

const world = inFoundry();
const change = async (how: Parameters<typeof changeGames>[0]) =>
  (await changeGames(how))?.refused.key.split(".").at(-1) ?? "ok";
const save = (recipe = doubles()) => change((games) => withRecipe(games, recipe));
const many = (length: number) => Array.from({ length }, (_, index) => ({ ...doubles(index), id: `game-${index}` }));

it.each([
  ["Lucky Doubles!", "lucky-doubles"],
  ["Chō-han", "cho-han-2"],
  ["Liar’s Dice", "liars-dice-2"],
  ["Liarsdice", "liarsdice-2"],
  ["Doubles", "doubles-2"],
  ["Broken", "broken-2"],
  ["Disabled", "disabled-2"],
  ["2d6", "game-2d6"],
  ["丁半", "game"],
  ["x".repeat(100), "x".repeat(48)],
])("makes a free id from %s", (name, id) => {
  world.setting = { recipes: [doubles(), { id: "broken" }], hidden: ["disabled"] };
  expect(freeId(worldGames()!, name)).toBe(id);
});

it("keeps the id of a saved game that is renamed, and gives a registered game its own name back", async () => {
  await save();
  const renames = ["doubles", "pig"].map((id) => change((games) => withName(games, id, "Hog")));
  expect(await Promise.all(renames)).toEqual(["ok", "ok"]);
  expect([savedRecipes(), gameName({ game: "pig" })]).toEqual([[doubles(4, "Hog")], "Hog"]);
  expect(await change((games) => withName(games, "doubles", ""))).toBe("NoName");
  expect(await change((games) => withName(games, "pig", "x".repeat(101)))).toBe("LongName");
  await change((games) => withName(games, "pig", ""));
  expect(gameName({ game: "pig" })).toBe("Pig");
});

it("keeps the recipes and the keys that it cannot read", async () => {
  const later = { ...doubles(), id: "later", format: 2 };
  world.setting = { recipes: [later, null], order: ["pig"] };
  await save();
  await save(doubles(5));
  expect(world.setting).toMatchObject({ recipes: [later, null, doubles(5)], order: ["pig"] });
  await change((games) => withoutRecipe(games, doubles(5)));
  expect(world.setting.recipes).toEqual([later, null]);
});

it.each([[{ format: 2 }], [{ recipes: "damaged" }], ["damaged"], [[doubles()]]])(
  "does not write over %j",
  async (setting) => {
    world.setting = setting;
    expect(await save()).toBe("Unreadable");
    expect(world.setting).toBe(setting);
  },
);

it("says when a change was not stored", async () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  world.cancelsWrites = true;
  expect(await save()).toBe("NotSaved");
  world.maySave = false;
  expect(await save()).toBe("SettingsPermission");
  warn.mockRestore();
});

it("edits, but does not add, at the limit", async () => {
  world.setting = { recipes: many(MAX_SAVED_RECIPES) };
  expect([await save(), await save({ ...doubles(), id: "game-0" })]).toEqual(["Full", "ok"]);
});

it("neither hides nor deletes the last game in the lobby", async () => {
  world.setting = { recipes: [doubles()], hidden: allGames().map(({ id }) => id) };
  expect(await change((games) => withShown(games, "doubles", false))).toBe("LastShown");
  expect(await change((games) => withoutRecipe(games, doubles()))).toBe("LastShown");
  await change((games) => withShown(games, "pig", true));
  expect(await change((games) => withShown(games, "doubles", false))).toBe("ok");
  await change((games) => withoutRecipe(games, doubles()));
  expect(freeId(worldGames()!, "Doubles")).toBe("doubles");
});

it("writes a journal link whose label cannot end it or start another", () => {
  const recipe = doubles(4, "a} [[/r 1d20]] @UUID[x] <b>");
  expect(journalLink({ game: "doubles", recipe })).toBe("@Tavern[doubles stake=1]{a /r 1d20 UUID x b}");
});

it("opens a saved game from a link until it is deleted, and leaves its recipe for the host to look up", () => {
  const saved = saveRecipes(doubles());
  const command = linkCommand("Doubles chips rounds=3");
  expect(command).toMatchObject({ type: "open", game: "doubles", options: { rounds: 3 } });
  expect(command).not.toHaveProperty("recipe");
  saved.pop();
  expect(linkCommand("doubles chips")).toHaveProperty("refused.key", "TAVERN.Refused.Game");
});

describe("an import", () => {
  const read = async (text: string) => {
    const answer: any = await readRecipeFile(new File([text], "recipe.json"));
    return answer.refused ? inEnglish(answer.refused) : answer;
  };
  const json = JSON.stringify(doubles(), null, 2);

  it.each([json, `\ufeff${json}`, json.replaceAll("\n", "\r\n"), `[${json}]`])(
    "reads a recipe or a list",
    async (text) => {
      expect(await read(text)).toEqual([doubles()]);
    },
  );

  it.each([
    ["", "not valid JSON"],
    [json.slice(0, 50), "not valid JSON"],
    ["[]", "This file has no recipes in it."],
    ["7", "This is not a recipe for a game."],
    [json.replace('"sides": 6', '"sides": 60'), "“dice.sides” must be at most 20."],
    [`[${json}, ${json.replace("Pair", "")}]`, "Recipe 2 in this file: “bets.0.name” is missing or empty."],
    [JSON.stringify(Array(MAX_SAVED_RECIPES + 1).fill(0)), "A world can have 60 games"],
  ])("gives the reason for bad file %#", async (text, reason) => {
    expect(await read(text)).toContain(reason);
  });

  it("refuses a huge file unread", async () => {
    const answer: any = await readRecipeFile({ size: MAX_FILE_MB * 1e6 + 1 } as File);
    expect(answer.refused.key).toBe("TAVERN.Maker.Import.TooLarge");
  });

  it("replaces no game, and adds none twice", () => {
    world.setting = { recipes: [doubles()] };
    const file = [doubles(), doubles(5), doubles(5), { ...doubles(6), id: "pig" }, { ...doubles(), id: "new" }];
    const { games, outcomes } = withImported(worldGames()!, file) as any;
    expect(outcomes.map(({ kind, recipe }: any) => `${kind} ${recipe.id}`)).toEqual([
      "known doubles",
      "beside doubles-2",
      "known doubles-2",
      "beside pig-2",
      "added new",
    ]);
    expect(games.recipes.slice(0, 2)).toEqual([doubles(), { ...doubles(5), id: "doubles-2" }]);
    expect(withImported(games, file)).toHaveProperty("games", games);
  });

  it("adds nothing unless there is room for all", () => {
    world.setting = { recipes: many(MAX_SAVED_RECIPES - 1) };
    expect(withImported(worldGames()!, [doubles(98), doubles(99)])).toHaveProperty(
      "refused.key",
      "TAVERN.Maker.Refused.Full",
    );
  });
});
