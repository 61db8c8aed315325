import type { Locator } from "@playwright/test";
import { expectFit } from "../support/checks/fit.js";
import {
  boardOf,
  bulletinsOf,
  copperOf,
  enrol,
  expectPoints,
  matchOf,
  openBoardFromChat,
  openHall,
  setResult,
  tierOf,
} from "../support/controls/competitions.js";
import { entriesOf, expectLines, openLedger } from "../support/controls/ledger.js";
import { ARIA, BORIN, setSetting } from "../support/controls/tables.js";
import { button, clickAndConfirm, closeWindow } from "../support/controls/windows.js";
import { expect, test } from "../support/fixtures.js";
import { tidyStep } from "../support/world/tidy-step.js";

const [MARTA, JORY, SABLE] = ["Marta the Innkeeper", "One-Eyed Jory", "Lady Sable"];

/** The windows' main buttons are outside the parts that scroll. */
const BY_TOUCH = {
  target: 40,
  scrolling: ".tg-competition-notes, .tg-competition-standings, .tg-competition-draft > section, .tg-competition-list",
};

type Rung = [name: string, season: string, career: string];

async function expectLadder(board: Locator, ladder: Record<"Gold" | "Silver" | "Copper", Rung[]>) {
  for (const [tier, rungs] of Object.entries(ladder)) {
    const cells = board.getByRole("table", { name: tier }).locator("tbody :is(th, td:nth-child(3), td:nth-child(4))");
    await expect(cells).toHaveText(rungs.flat());
  }
}

test("the GM runs a league and tournaments on a laptop's touch screen", async ({ world }) => {
  const gm = await world.join("Gamemaster", { viewport: { width: 1366, height: 650 }, hasTouch: true });
  const alice = await world.join("Alice");
  const party = [gm, alice] as const;
  for (const page of party) await setSetting(page, "sounds", false);

  await tidyStep(party, "a week passes, members retire and join, and a new season draws the tiers afresh", async () => {
    const everyone = [ARIA, BORIN, MARTA, JORY, SABLE];
    const purses = await copperOf(gm, everyone);
    const hall = await openHall(gm);
    await button(hall, "Create a league").click();
    await hall.getByLabel("The league's name").fill("The Long Ladder");
    await enrol(hall, [MARTA, JORY], [ARIA]);
    await expectFit(hall, BY_TOUCH);
    await button(hall, `Use ${ARIA}`).click();
    await enrol(hall, [SABLE]);
    await button(hall, "Create the league").click();
    const [keeper, hers] = [boardOf(gm), await openBoardFromChat(alice)];
    await expect(tierOf(hers, "Silver")).toHaveText([MARTA, JORY]);
    await expect(
      hers.getByRole("button", { name: /^(Play a week of NPC matches|Start a new season|Retire|Add to Copper)$/ }),
    ).toHaveCount(0);

    // Sable has only a player's character to play in Copper, so the week has one match. Either side may win it.
    await clickAndConfirm(button(keeper, "Play a week of NPC matches"));
    const result = hers.locator(".tg-competition-recent li");
    await expect(result).toHaveText([new RegExp(`^(${MARTA} beat ${JORY}|${JORY} beat ${MARTA}) 3–[012]$`)]);
    const [winner, loser] = (await result.innerText()).startsWith(MARTA) ? [MARTA, JORY] : [JORY, MARTA];
    const unplayed = (name: string): Rung => [name, "0–0", "0–0"];
    const won: Rung = [winner, "1–0", "1–0"];
    await expectLadder(hers, { Gold: [], Silver: [won, [loser, "0–1", "0–1"]], Copper: [ARIA, SABLE].map(unplayed) });
    await expect(bulletinsOf(alice).last().locator("p")).toContainText([
      "A week passes. Matches played: 1.",
      `${winner} beats ${loser}`,
    ]);

    await keeper.getByRole("combobox", { name: "Member" }).selectOption({ label: loser });
    await clickAndConfirm(button(keeper, "Retire"));
    await expectLadder(hers, { Gold: [], Silver: [won], Copper: [ARIA, SABLE].map(unplayed) });

    await keeper.getByLabel("Pick someone…").selectOption({ label: loser });
    await button(keeper, "Add to Copper").click();
    const back: Rung = [loser, "0–0", "0–1"];
    await expectLadder(hers, { Gold: [], Silver: [won], Copper: [back, unplayed(ARIA), unplayed(SABLE)] });
    await keeper.getByLabel("A new member's name").fill(ARIA.toUpperCase());
    await button(keeper, "Add to Copper").click();
    await expect(keeper.getByRole("alert").getByRole("button")).toHaveText(["Do not add"]);
    await expectFit(keeper, BY_TOUCH);
    await button(keeper, "Do not add").click();
    await keeper.getByLabel("A new member's name").fill("Meg");
    await button(keeper, "Add to Copper").click();
    await expectLadder(hers, { Gold: [], Silver: [won], Copper: [back, ...[ARIA, SABLE, "Meg"].map(unplayed)] });

    await button(hers, "Challenge: Meg").click();
    await expect(keeper.locator(".tg-competition-challenges")).toContainText(`${ARIA} challenges Meg`);
    await expect(button(keeper, "Accept")).toBeInViewport({ ratio: 1 });
    await clickAndConfirm(button(keeper, "Start a new season"));
    await expect(hers.locator(".tg-competition-stage")).toHaveText("Season 2");
    await expectLadder(hers, {
      Gold: [[winner, "0–0", "1–0"]],
      Silver: [back],
      Copper: [ARIA, SABLE, "Meg"].map(unplayed),
    });
    await expect(hers.locator(".tg-competition-challenges")).toContainText("None is open.");
    await expect(bulletinsOf(alice).last()).toContainText("Season 2 begins");
    await expect(hers.locator(".tg-competition-treasury")).toHaveText(/^1 match played · upkeep so far 0/);
    expect(await copperOf(gm, everyone)).toEqual(purses);
  });

  await test.step("a withdrawal leaves its fee, a correction shares the prizes anew, and cancelling refunds", async () => {
    const field = [ARIA, BORIN, MARTA, JORY];
    const purses = await copperOf(gm, field);
    const expectNets = (...nets: number[]) =>
      expect.poll(async () => (await copperOf(gm, field)).map((now, index) => now - purses[index]!)).toEqual(nets);
    const [board, hers] = [boardOf(gm), boardOf(alice)];
    const hold = async (name: string) => {
      const hall = await openHall(gm);
      await button(hall, "Create a tournament").click();
      await hall.getByLabel("The tournament's name").fill(name);
      await hall.getByLabel("Matches each").fill("1");
      await enrol(hall, field);
      await clickAndConfirm(button(hall, "Take the fees and begin"));
      await expect(bulletinsOf(alice).last()).toContainText(name);
      await openBoardFromChat(alice);
    };
    const takes = hers.locator(".tg-competition-winnings");

    await test.step("a player withdraws herself, and can withdraw nobody else", async () => {
      await hold("The Harvest Cup");
      await expectNets(-100, -100, -100, -100);
      await button(hers, BORIN).click();
      await expect(hers.locator(".tg-competition-account")).toBeVisible();
      await expect(button(hers, "Withdraw")).toHaveCount(0);
      await button(hers, ARIA).click();
      await clickAndConfirm(button(hers, "Withdraw"));
      await expect(matchOf(board, ARIA).locator(".tg-competition-sides span")).toHaveText([
        ARIA,
        "forfeits",
        BORIN,
        "wins by forfeit",
      ]);
      await expect(board.locator("tr", { hasText: "Withdrawn" }).locator("bdi")).toHaveText([ARIA]);
      await expect(bulletinsOf(alice).last()).toContainText(`${ARIA} withdraws.`);
      await expect(hers.locator(".tg-competition-pot b")).toHaveText("4 gp");
      await expectNets(-100, -100, -100, -100);
    });

    await test.step("a result is corrected after the prizes are paid", async () => {
      await button(matchOf(board, MARTA), "Enter result…").click();
      await expect(button(board, "Both forfeit")).toBeInViewport({ ratio: 0.9 });
      await expectFit(board, BY_TOUCH);
      await button(board, "Set this result").click();
      const dialog = gm.locator("dialog.dialog");
      await expect(dialog.locator("p").nth(2)).toHaveText(`Points for ${JORY}: 1 (All or Nothing +1).`);
      await button(dialog, "No").click();
      await button(matchOf(board, MARTA), "Enter result…").click();
      await setResult(board, MARTA, JORY, 0);
      await clickAndConfirm(button(board, "Award the prizes"));
      await expectNets(-100, 20, 100, -20);
      await expectPoints(hers, { [MARTA]: 6, [BORIN]: 5, [JORY]: 0, [ARIA]: 0 });
      await expect(takes).toHaveText(["2 gp", "1 gp 2 sp", "8 sp", ""]);

      // Jory now ties with Borin, so they share the first two prizes.
      await setResult(board, JORY, MARTA, 2);
      await expectPoints(hers, { [BORIN]: 5, [JORY]: 5, [MARTA]: 2, [ARIA]: 0 });
      await expect(takes).toHaveText(["1 gp 6 sp", "1 gp 6 sp", "8 sp", ""]);
      await expect(bulletinsOf(alice).last()).toContainText("changes a result, and the pot of 4 gp is shared again.");
      await expectNets(-100, 60, -20, 60);
      await Promise.all([closeWindow(board), closeWindow(hers)]);
    });

    await test.step("a tournament is cancelled with a match in play", async () => {
      await hold("The Midwinter Cup");
      await expectNets(-200, -40, -120, -40);
      await setResult(board, MARTA, JORY, 1);
      await button(board, "Open players' tables (1)").click();
      await expect(button(hers, "Go to your seat")).toBeVisible();
      await clickAndConfirm(button(board, "Cancel tournament"));
      await expect(hers.locator(".tg-competition-stage")).toHaveText("Cancelled");
      await expect(button(hers, "Go to your seat")).toHaveCount(0);
      await expectPoints(hers, { [MARTA]: 5, [JORY]: 1, [ARIA]: 0, [BORIN]: 0 });
      await expect(takes).toHaveText(field.map(() => "1 gp"));
      await expect(board.locator(".tg-competition-notes button")).toHaveCount(0);
      await expect(bulletinsOf(alice).last()).toContainText("The tournament is cancelled.");
      await expectNets(-100, 60, -20, 60);
      const refunds = field.map((name): [string, string] => [name, "+1 gp"]);
      await expectLines(entriesOf(await openLedger(gm)).first(), [...refunds, ["The Midwinter Cup", "−4 gp"]]);
    });
  });
});
