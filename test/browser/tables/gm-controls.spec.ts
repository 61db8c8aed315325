import type { Locator } from "@playwright/test";
import { untilMyMove } from "../support/controls/any-game.js";
import { BUST, rollAndBank, rollButton, THOUSAND } from "../support/controls/fates-spiral.js";
import { bid, bidButton, expectCup, shake, standingBid } from "../support/controls/liars-dice.js";
import {
  ARIA,
  cardsOf,
  expectStandings,
  gather,
  openTable,
  scriptD6,
  setSetting,
  watchTable,
} from "../support/controls/tables.js";
import {
  button,
  clickAndConfirm,
  expectMyTurn,
  logLines,
  notificationsOf,
  openMenu,
  potOf,
  seatOf,
  statusOf,
  trigger,
} from "../support/controls/windows.js";
import { expect, scriptDice, seedDice, test } from "../support/fixtures.js";
import { stopClock } from "../support/world/clock.js";
import { copperOf, expectCopper, uuidOf } from "../support/world/sheets.js";
import { tidyStep } from "../support/world/tidy-step.js";

const panelOf = (table: Locator) => table.locator(".tg-gm-panel");
const controlFor = (table: Locator, name: string, control: string) =>
  button(panelOf(table).getByRole("listitem").filter({ hasText: name }), control);

async function withPanel(table: Locator) {
  await openMenu(table);
  return table;
}

test("the GM keeps a table moving", async ({ world }) => {
  const party = await gather(world, "Alice");
  const [gm, alice] = party;

  await tidyStep(
    party,
    "the GM nudges a player, moves for them seeing only their cup, and pauses across a reload",
    async () => {
      await scriptD6(gm, [2, 5], [3, 3], [6, 4]);
      const id = await openTable(gm, { game: "liars-dice", options: { dice: 2 }, seats: [alice, gm, "Nan"] });
      const host = await withPanel(await watchTable(gm, id));
      await controlFor(host, ARIA, "Remind").click();
      await expect(
        notificationsOf(alice).filter({ hasText: "The table is waiting for you at Liar's Dice." }),
      ).toHaveCount(1);
      const aria = await watchTable(alice, id);
      await expect(button(aria, "GM controls")).toHaveCount(0);

      await controlFor(host, ARIA, "Play their turn").click();
      await expect(host).toContainText(`You play for ${ARIA}`);
      await shake(host);
      await expectCup(host, [2, 5]);
      await expect(host.locator(".tg-seat .tg-die")).toHaveCount(0);
      await bid(host, 1, 5);
      await expect(logLines(aria)).toContainText([`${ARIA} bids 1`, `The GM plays this turn for ${ARIA}.`]);
      await expect(host).not.toContainText("You play for");
      await expectCup(host, [3, 3]);

      await button(await openMenu(host), "Pause").click();
      await expect(statusOf(aria)).toHaveText("Paused by the GM");
      await Promise.all([world.reload(gm), world.reload(alice)]);
      for (const table of [host, aria]) await expect(statusOf(table)).toHaveText("Paused by the GM");
      await expectCup(host, [3, 3]);
      await expect(bidButton(host)).toHaveCount(0);
      await button(host, "Resume").click();
      await expect(standingBid(aria)).toHaveText("1 × 5");
      await bid(host, 1, 6);
      await expect(logLines(aria, "Gamemaster bids")).toHaveCount(1);
    },
  );

  await tidyStep(party, "a stand-in plays for whoever is sent off, steps away, runs out of time or quits", async () => {
    const purse = await uuidOf(gm, ARIA);
    const before = await copperOf(gm, purse);
    await scriptD6(gm, BUST, BUST, BUST, BUST, BUST, THOUSAND);
    const setup = { game: "fates-spiral", money: "coin", stake: 100, options: { target: 500 } } as const;
    const id = await openTable(gm, { ...setup, seats: [alice, gm] });
    const [host, aria] = await Promise.all([watchTable(gm, id).then(withPanel), watchTable(alice, id)]);
    async function takeSeatBack(told: string) {
      await expectMyTurn(host);
      await expect(logLines(aria, told)).toHaveCount(1);
      await expect(seatOf(host, ARIA)).toContainText("NPC plays");
      await button(aria, "Take my seat back").click();
      await expect(seatOf(host, ARIA)).not.toContainText("NPC plays");
    }

    await controlFor(host, ARIA, "Let an NPC play").click();
    await takeSeatBack(`An NPC plays for ${ARIA}.`);
    await rollButton(host).click();
    await expectMyTurn(aria);

    // From here the host's time passes only when the test says so.
    await stopClock(gm);
    await panelOf(host).getByLabel("Turn clock").selectOption("20 seconds");
    await expect((await openMenu(aria)).locator(".tg-terms")).toContainText("Turn clock: 20 s");
    await expect(host.locator(".tg-turn-timer")).toBeAttached();
    await gm.clock.runFor(19_000);
    await expect(button(aria, "Let an NPC play for me")).toBeVisible();
    await gm.clock.runFor(1000);
    await panelOf(host).getByLabel("Turn clock").selectOption("None");
    await expect(host.locator(".tg-terms")).not.toContainText("Turn clock");
    await gm.clock.resume();
    await trigger(button(aria, "More"));
    await takeSeatBack(`${ARIA} is out of time`);
    await button(await openMenu(aria), "Let an NPC play for me").click();
    await button(aria, "Take my seat back").click();
    await expect(button(await openMenu(aria), "Let an NPC play for me")).toBeVisible();

    await rollButton(host).click();
    await expectMyTurn(aria);
    await clickAndConfirm(button(aria, "Quit this game"));
    await expect(logLines(aria, `${ARIA} quits`)).toHaveCount(1);
    await expect(potOf(host)).toHaveText("2 gp");
    await rollAndBank(host);
    await expectStandings(cardsOf(alice, "result"), [
      ["Gamemaster", "1,000 points", "+1 gp"],
      [ARIA, "0 points", "−1 gp"],
    ]);
    expect(await copperOf(alice, purse)).toBe(before - 100);
  });

  await test.step("a pause stops a snatch's count, which starts again on Resume, and lets its one second finish", async () => {
    await scriptDice(gm, new Array(12).fill([1, 20]));
    const id = await openTable(gm, { game: "cutpurses-hand", seats: [gm, "Nan"] });
    const host = await withPanel(await watchTable(gm, id));
    const cue = host.locator(".tg-cutpurse-cue");
    const pause = async () => {
      await trigger(button(panelOf(host), "Pause"));
      await expect(statusOf(host)).toHaveText("Paused by the GM");
    };
    await stopClock(gm);
    await button(host, /^Snatch in one second/).click();
    await expect(cue).toHaveText("3");
    await gm.clock.runFor(2000);
    await expect(cue).toHaveText("1");
    await pause();
    await gm.clock.runFor(20_000);
    await button(host, "Resume").click();
    await expect(cue).toHaveText("3");
    await gm.clock.runFor(3100);
    await expect(cue).toHaveText("Go!");
    await pause();
    await host.locator('.tg-cutpurse-cloth [data-coin="0"]').click();
    await gm.clock.runFor(1100);
    await expect(host.locator(".tg-cutpurse-now")).toHaveText(["1", "0"]);
  });
});

interface Opening {
  game: string;
  /** The first seat's first control, which the GM uses for them. */
  move: string | RegExp;
  /** Takes the first seat to a choice that has odds, if that comes before the GM's move. */
  hintFirst?: (player: Locator, gm: Locator) => Promise<unknown>;
  ending: "leader" | "refund";
}

/** The GM's controls must be open in `host`. */
async function expectHintOnlyWhenAllowed(host: Locator, table: Locator) {
  const counsel = table.locator(".tg-private-controls");
  await expectMyTurn(table);
  await expect(counsel).toHaveCount(0);

  await trigger(controlFor(host, ARIA, "Odds and hints"));
  await expect(button(counsel, "Hint")).toBeVisible();
  await expect(counsel).not.toContainText(/TAVERN|[{}%]|NaN/);
  await expect(host.locator(".tg-private-controls")).toHaveCount(0);
  await button(counsel, "Hint").click();
  await expect(counsel.locator(".tg-advised")).toHaveText(/^[^{}]+$/);

  await trigger(controlFor(host, ARIA, "Odds and hints"));
  await expect(counsel).toHaveCount(0);
}

// Foundry 13 leaves placeholders unfilled where 14 fills them, so it is the stricter place to look for them.
test.describe("on Foundry 13", () => {
  test.use({ worldOptions: { generation: 13 } });

  test("every game's table gives hints, and is drawn while the GM moves for a seat, when paused and when ended early", async ({
    world,
  }) => {
    const [gm, alice] = await gather(world, "Alice");
    const purse = await uuidOf(gm, ARIA);
    const lastResult = async () => (await gm.evaluate(() => game.modules.get("tavern-gambit").api.results(1)))[0];
    const before = await copperOf(gm, purse);
    await seedDice(gm, 1);

    const games: Opening[] = [
      { game: "fates-spiral", move: "Roll six dice", ending: "refund" },
      {
        game: "liars-dice",
        move: /^Bid /,
        ending: "leader",
        async hintFirst(player, rival) {
          await setSetting(gm, "odds", true);
          await expect(button(player, "Shake your cup")).toBeVisible();
          await expect(player.locator(".tg-odds")).toHaveCount(0);
          await shake(player);
          await shake(rival);
          // Its odds are those of the standing bid.
          await bid(player, 1, 2);
          await bid(rival, 2, 2);
          await expect(player.locator(".tg-odds")).toHaveText(/is true: (about|almost|certain)/);
          await setSetting(gm, "odds", false);
        },
      },
      { game: "drakes-gambit", move: "Draw, then see the dice", ending: "leader" },
      { game: "dragons-gambit", move: /Plain d12/, ending: "refund", hintFirst: untilMyMove },
      { game: "cutpurses-hand", move: /^Pick with no clock/, ending: "leader" },
    ];
    await scriptD6(gm, THOUSAND);
    for (const { game, move, hintFirst, ending } of games) {
      await test.step(game, async () => {
        const id = await openTable(gm, { game, money: "coin", seats: [alice, gm] });
        const [host, aria] = await Promise.all([watchTable(gm, id).then(withPanel), watchTable(alice, id)]);
        if (hintFirst) {
          await hintFirst(aria, host);
          await expectHintOnlyWhenAllowed(host, aria);
        }
        await trigger(controlFor(host, ARIA, "Play their turn"));
        await expect(host).toContainText(`You play for ${ARIA}`);
        await button(host, move).click();
        await expect(logLines(aria, "The GM plays")).toHaveCount(1);
        await openMenu(host);
        if (!hintFirst) await expectHintOnlyWhenAllowed(host, aria);

        await trigger(host.locator('[data-action="pause"]'));
        await expect(statusOf(aria)).toHaveText("Paused by the GM");
        await expect(aria.locator('[data-action="play"]:enabled')).toHaveCount(0);
        await clickAndConfirm(button(host, ending === "leader" ? "Pay the leader" : "Refund everyone"));
        for (const table of [host, aria]) {
          await expect(table.locator(".tg-seat .tg-net")).toHaveCount(2);
          await expect(
            table.locator(
              ".tg-board .tg-controls, .tg-board button:enabled, .tg-stage:visible, .tg-cutpurse-stage:visible",
            ),
          ).toHaveCount(0);
          await expect(table).not.toContainText(/TAVERN\.|undefined|NaN|\{\w+\}/);
        }
        await expect.poll(lastResult).toMatchObject({ game, ending });
        if (game === "fates-spiral") {
          await expect(cardsOf(alice, "result").getByRole("heading")).toHaveText("Called off");
          await expectCopper(alice, purse, before);
        }
        await trigger(host.locator('[data-action="clearTable"]'));
      });
    }

    await test.step("a game is played out for its players", async () => {
      const held = await copperOf(gm, purse);
      await scriptD6(gm, BUST, THOUSAND);
      const setup = { game: "fates-spiral", money: "coin", stake: 100, options: { target: 500 } } as const;
      const host = await withPanel(await watchTable(gm, await openTable(gm, { ...setup, seats: [alice, gm] })));
      await clickAndConfirm(button(host, "Let NPCs finish"));
      await expect(cardsOf(alice, "result").nth(games.length).getByRole("heading")).toHaveText("Gamemaster wins");
      await expectCopper(alice, purse, held - 100);
    });
  });
});
