import type { Locator } from "@playwright/test";
import { bid, shake } from "../support/controls/liars-dice.js";
import { gather, openTable, scriptD6, setSetting, setUpTable, watchTable } from "../support/controls/tables.js";
import { button, closeWindow, logLines, openLobby, seatNames, tableOf, unfold } from "../support/controls/windows.js";
import { expect, test, type Page } from "../support/fixtures.js";
import { tidyStep } from "../support/world/tidy-step.js";

const JORY = "One-Eyed Jory";
const FENN = "Captain Fenn";

const npcOf = (lobby: Locator, name: string) => lobby.locator(".tg-npc-options", { hasText: name });

/** The gamblers of the seats, as the world stores them. */
function storedGamblers(page: Page) {
  return page.evaluate(() =>
    [...game.settings.settings.values()]
      .filter(({ namespace }: any) => namespace === "tavern-gambit")
      .flatMap(({ key }: any) => (game.settings.get("tavern-gambit", key) as any)?.table?.seats ?? [])
      .map(({ name, gambler }: any) => ({ name, ...gambler })),
  );
}

test("NPCs have their own ways and words", async ({ world }) => {
  const party = await gather(world);
  const [gm] = party;

  await tidyStep(party, "regulars and actors come to the table with their own ways", async () => {
    const lobby = await setUpTable(gm, { game: "Liar's Dice", npcs: [JORY] });
    await lobby.getByLabel("Add an NPC…").selectOption({ label: `${FENN} (Master, Bluffer)` });
    await unfold(lobby, "npcs");
    await expect(npcOf(lobby, FENN).getByLabel("Skill")).toHaveValue("master");
    await expect(lobby.locator("option", { hasText: FENN })).toHaveCount(0);
    await expect(lobby.getByLabel("This NPC cheats")).toHaveCount(0);
    await (await unfold(lobby, "roleplay")).getByLabel("Cheats per seat").selectOption("1");

    // Each choice is made before the last has reached the actor.
    await world.setDelay(gm, 200);
    await npcOf(lobby, JORY).getByLabel("Skill").selectOption("novice");
    await npcOf(lobby, JORY).getByLabel("Temperament").selectOption("reckless");
    await npcOf(lobby, JORY).getByLabel("This NPC cheats").check();
    const ways = { skill: "novice", temperament: "reckless" };
    await expect
      .poll(() => gm.evaluate((name) => game.actors.getName(name)!.getFlag("tavern-gambit", "gambler"), JORY))
      .toEqual({ format: 1, ...ways });
    await world.setDelay(gm, 0);

    await world.reload(gm);
    await unfold(await openLobby(gm), "npcs");
    await expect(npcOf(lobby, JORY).getByLabel("Skill")).toHaveValue("novice");
    await expect(npcOf(lobby, JORY).getByLabel("Temperament")).toHaveValue("reckless");
    await expect(npcOf(lobby, JORY).getByLabel("This NPC cheats")).toBeChecked();
    await button(lobby, "Invite").click();
    await tableOf(gm).getByLabel("Add an NPC…").selectOption("quill");
    await expect(seatNames(tableOf(gm))).toHaveText([JORY, FENN, "Madam Quill"]);
    expect(await storedGamblers(gm)).toEqual([
      { name: JORY, ...ways },
      { name: FENN, skill: "master", temperament: "bluffer" },
      { name: "Madam Quill", skill: "master", temperament: "steady" },
    ]);
  });

  await tidyStep(
    party,
    "a tick that an earlier version kept on an actor or in a saved table is taken over",
    async () => {
      const stored = () =>
        gm.evaluate(() =>
          JSON.stringify([
            game.actors.getName("Lady Sable")!.getFlag("tavern-gambit", "gambler"),
            game.settings.get("tavern-gambit", "savedTables"),
          ]),
        );
      await gm.evaluate(async () => {
        const gambler = { skill: "master", temperament: "cautious", crooked: true } as const;
        await game.actors.getName("Lady Sable")!.setFlag("tavern-gambit", "gambler", { format: 1, ...gambler });
        const npcs = [
          { kind: "stranger", id: "meg", name: "Meg", gambler },
          { kind: "actor", id: "sable", actor: game.actors.getName("Lady Sable")!.uuid },
        ];
        const terms = {
          game: "liars-dice",
          money: "chips",
          options: {},
          typed: {},
          players: {},
          roleplay: { cheats: 1 },
        };
        const tables = [{ name: "Den", choices: { format: 1, ...terms, npcs } }];
        await game.settings.set("tavern-gambit", "savedTables", { format: 1, tables });
      });
      const lobby = await openLobby(gm);
      await expect.poll(stored).toMatch(/^\[\{"format":1,"skill":"master","temperament":"cautious"\}(?!.*crooked)/);
      await button(await unfold(lobby, "saved"), "Den").click();
      await unfold(lobby, "npcs");
      for (const name of ["Meg", "Lady Sable"])
        await expect(npcOf(lobby, name).getByLabel("This NPC cheats")).toBeChecked();
    },
  );

  await test.step("an NPC that wins has something to say, unless table talk is off", async () => {
    await setSetting(gm, "tableTalk", true);
    const loseToJory = async () => {
      // No bid beats two sixes, so he must call.
      await scriptD6(gm, [2], [3]);
      const table = await watchTable(
        gm,
        await openTable(gm, { game: "liars-dice", seats: [gm, JORY], options: { dice: 1 } }),
      );
      await shake(table);
      await bid(table, 2, 6);
      await expect(table.locator(".tg-ending h2")).toContainText(JORY);
      return table;
    };

    const talkative = await loseToJory();
    const words = await talkative.locator(".tg-latest .tg-speech").textContent();
    await expect(talkative.locator(".tg-log .is-talk").first()).toContainText(words!);
    await closeWindow(talkative);

    await setSetting(gm, "tableTalk", false);
    const quiet = await loseToJory();
    await expect(logLines(quiet).first()).toBeVisible();
    await expect(quiet.locator(".is-talk, .tg-speech")).toHaveCount(0);
  });
});
