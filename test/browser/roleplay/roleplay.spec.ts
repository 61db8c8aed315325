import { readFile } from "node:fs/promises";
import type { Locator } from "@playwright/test";
import { cupsKnownTo } from "../support/checks/secrets.js";
import { BUST, rollAndBank, rollButton, scoresOf, THOUSAND, throwOf } from "../support/controls/fates-spiral.js";
import { duesOf, entriesOf, openLedger } from "../support/controls/ledger.js";
import { bid, callLiar, shake } from "../support/controls/liars-dice.js";
import {
  accuse,
  asidesOf,
  benchOf,
  chargeOf,
  cheatsKnownTo,
  cheatsLeft,
  scriptChecks,
  slyOf,
  truthOf,
} from "../support/controls/roleplay.js";
import {
  answerInvitation,
  ARIA,
  BORIN,
  cardsOf,
  dealInOrder,
  expectStandings,
  gather,
  highlightsOf,
  openTable,
  scriptD6,
  setSetting,
  setUpTable,
  watchTable,
} from "../support/controls/tables.js";
import {
  button,
  clickAndConfirm,
  closeWindow,
  expectDice,
  expectMyTurn,
  logLines,
  noticesOf,
  notificationsOf,
  openLobby,
  potOf,
  seatOf,
  tableOf,
  trigger,
  unfold,
  windowsOf,
} from "../support/controls/windows.js";
import { expect, test } from "../support/fixtures.js";
import { expectCopper, setCoins, uuidOf } from "../support/world/sheets.js";
import { tidyStep } from "../support/world/tidy-step.js";

const CINDER = "Cinder Vale";
const NOTHING = { traffic: [], storage: [], dom: [] };

const purseOf = (table: Locator, name: string) => seatOf(table, name).locator(".tg-seat-purse");

test("a cheat is known only to those who notice it, and the GM settles accusations", async ({ world }) => {
  const [gm, alice, bram, cora] = await gather(world, "Alice", "Bram", "Cora");
  const [bench, cheat, witness, dupe] = [tableOf(gm), tableOf(alice), tableOf(bram), tableOf(cora)];
  await setSetting(gm, "chatDetail", "rolls");

  await test.step("the GM allows cheating in the lobby", async () => {
    const lobby = await setUpTable(gm, { game: "Fate's Spiral", npcs: [] });
    const characters = await unfold(lobby, "roleplay");
    await expect(characters.getByLabel("Cheats per seat")).toHaveValue("0");
    await expect(characters.getByRole("checkbox")).toHaveCount(2);
    await characters.getByLabel("Cheats per seat").selectOption("2");
    await dealInOrder(lobby);
    for (const player of [alice, bram, cora]) await answerInvitation(player, "Join");
    await expect(cardsOf(cora, "invitation")).toContainText("Cheats: 2 each");
    await expect(cheatsLeft(dupe)).toHaveText("Rolls sleight of hand, can be noticed · 2 left");
    await button(dupe, "Rules").click();
    const rules = windowsOf(cora).filter({ hasText: "Rules:" });
    await expect(rules).toContainText("You may cheat at this table, up to 2 times a game.");
    await closeWindow(rules);
  });

  await test.step("a cheat outlasts the GM's reload, and nobody notices it", async () => {
    const before = await slyOf(dupe).innerHTML();
    await button(cheat, /^Cheat: rig your next roll/).press("Enter");
    await expect(cheatsLeft(cheat)).toHaveText(/^Your cheat is ready/);
    await world.reload(gm);
    await button(bench, "GM controls").click();
    await expect(truthOf(bench)).toHaveText([`${ARIA} has a cheat ready, and has not used it yet.`]);

    await scriptD6(gm, BUST);
    // Aria's 11 + 7 ties with Borin's 15 + 3.
    await scriptChecks(gm, 11, 15, 1);
    await scriptD6(gm, THOUSAND);
    await rollAndBank(cheat);
    await expect(asidesOf(cheat)).toHaveText([/^The cheat works/, "Your sleight of hand: 18."]);
    await expect(truthOf(bench)).toHaveText([`${ARIA} cheated (sleight of hand 18). Nobody noticed.`]);
    for (const player of [bram, cora]) {
      await expect(scoresOf(tableOf(player)).first()).toHaveText("1,000");
      expect(await cheatsKnownTo(world, player)).toEqual(NOTHING);
      expect(await cupsKnownTo(world, player, { discarded: BUST })).toEqual(NOTHING);
    }
    expect(await slyOf(dupe).innerHTML()).toBe(before);
    await button(bench, "GM controls").click();
  });

  await test.step("a false accusation is fined", async () => {
    await closeWindow(bench);
    await accuse(dupe, BORIN);
    await expect(noticesOf(gm)).toContainText(`${BORIN} has not cheated.`);
    await expect(button(noticesOf(gm), "Punish nobody")).toBeVisible();
    await expect(cardsOf(gm, "invitation").getByRole("button")).toHaveText(["Watch"]);
    await answerInvitation(gm, "Watch");
    await expect(chargeOf(cheat)).toHaveText(`${CINDER} accuses ${BORIN} of cheating!`);
    await expect(witness.locator('[data-action="play"]:enabled')).toHaveCount(0);
    await expect(benchOf(witness)).toHaveCount(0);
    await expect(truthOf(benchOf(bench))).toHaveText([`${BORIN} has not cheated.`]);
    await button(benchOf(bench), `Fine ${CINDER} 10 chips`).click();
    await expect(purseOf(dupe, CINDER)).toHaveText("980 chips");
    await expect(purseOf(witness, BORIN)).toHaveText("1,000 chips");
    await button(dupe, "Accuse…").click();
    await expect(dupe.locator(".tg-suspects button")).toHaveText([ARIA, "Nobody"]);
    await button(dupe, "Nobody").click();
    await scriptD6(gm, BUST, BUST);
    await rollButton(witness).click();
    await rollButton(dupe).click();
    await expectMyTurn(cheat);
  });

  await test.step("Borin notices the next cheat, and Cinder learns nothing", async () => {
    await scriptD6(gm, BUST);
    await scriptChecks(gm, 5, 10, 1);
    await scriptD6(gm, THOUSAND);
    await button(cheat, /^Cheat: rig your next roll/).click();
    await expect(cheatsLeft(cheat)).toHaveText(/^Your cheat is ready/);
    await rollButton(cheat).click();
    const seen = `You see ${ARIA} turn a die with a fingertip.`;
    await expect(notificationsOf(bram).filter({ hasText: seen })).toHaveCount(1);
    await expect(asidesOf(witness)).toHaveText([seen]);
    await expect(button(cheat, /^Cheat: rig your next roll/)).toHaveCount(0);
    await expectDice(throwOf(dupe), THOUSAND);
    expect(await cheatsKnownTo(world, cora)).toEqual(NOTHING);
    expect(await cheatsKnownTo(world, bram)).toEqual({
      traffic: ["dossier", "noticed"],
      storage: ["dossier"],
      dom: ["noticed"],
    });
    expect(await cheatsKnownTo(world, alice)).toEqual({
      traffic: ["dossier", "loaded", "total"],
      storage: [],
      dom: ["loaded", "total"],
    });
    expect((await cheatsKnownTo(world, gm)).storage).toContain("checks");
  });

  await test.step("he accuses her, and the GM throws her out", async () => {
    await accuse(witness, ARIA);
    await expect(truthOf(benchOf(bench))).toHaveText([
      `${ARIA} cheated (sleight of hand 12). Noticed by ${BORIN}.`,
      `${ARIA} cheated (sleight of hand 18). Nobody noticed.`,
    ]);
    await clickAndConfirm(button(benchOf(bench), `Throw out ${ARIA}`));
    await expect(truthOf(bench.locator(".tg-log"))).toHaveCount(2);
    await expect(truthOf(witness)).toHaveCount(0);
    await expectStandings(cardsOf(cora, "result"), [
      [BORIN, "0 points", 15],
      [CINDER, "0 points", -5],
      [ARIA, "1,000 points", -10],
    ]);
    await expect(highlightsOf(cora).filter({ hasText: `${ARIA} is thrown out` })).toHaveCount(1);
    expect(await cheatsKnownTo(world, cora)).toEqual(NOTHING);
  });
});

test("cheats, bets and pledges are made at the table", async ({ world }) => {
  const party = await gather(world, "Alice", "Bram");
  const [gm, alice, bram] = party;

  await tidyStep(party, "weighed coins are marked for the cheat alone, before the count begins", async () => {
    const [BRIGHT_GOLD, DARK_GOLD, DARK_CURSED] = [1, 14, 20];
    const id = await openTable(gm, { game: "cutpurses-hand", seats: [alice, gm], roleplay: { cheats: 1 } });
    const [hers, rivals] = await Promise.all([watchTable(alice, id), watchTable(gm, id)]);
    await scriptChecks(gm, ...new Array<number>(9).fill(BRIGHT_GOLD), DARK_GOLD, DARK_CURSED, DARK_CURSED);
    await scriptChecks(gm, 20, 1);
    await button(hers, /^Cheat: weigh three coins/).click();
    await expect(cheatsLeft(hers)).toHaveText(/^Your cheat is ready/);

    // A snatch is over in four seconds, so each page keeps its own record of the marks that it has shown.
    const recordMarks = (table: Locator, selector: string) =>
      table.evaluateHandle((window, selector) => {
        const marks = new Map<string, string>();
        new MutationObserver(() => {
          for (const mark of window.querySelectorAll(selector))
            marks.set(mark.parentElement!.dataset.coin!, mark.textContent);
        }).observe(window, { subtree: true, childList: true, attributes: true });
        return marks;
      }, selector);
    const records = [
      await recordMarks(hers, '[data-phase="count"] .tg-cutpurse-mark'),
      await recordMarks(rivals, ".tg-cutpurse-mark"),
    ];
    await button(hers, /^Snatch in one second/).click();
    for (const table of [hers, rivals]) await expect(table.locator(".is-haul")).toBeVisible();
    const shown = await Promise.all(records.map((record) => record.evaluate((marks) => Object.fromEntries(marks))));
    expect(shown).toEqual([{ 9: "Gold", 10: "Cursed", 11: "Cursed" }, {}]);
    await expect(asidesOf(hers)).toHaveText([
      /1 gold, 0 fake, 2 cursed\. \(An earlier deal\.\)$/,
      /sleight of hand: 27/,
    ]);
    await expect(hers.locator(".tg-cutpurse-mark")).toHaveCount(0);
  });

  await tidyStep(party, "part of a stack is pledged, handed over and given back", async () => {
    const roleplay = { pledges: true };
    const terms = { game: "liars-dice", money: "coin", stake: 100, options: { dice: 1 }, roleplay, deal: false };
    const id = await openTable(gm, { ...terms, seats: [bram] });
    const [dealer, hers, his] = await Promise.all([watchTable(gm, id), watchTable(alice, id), watchTable(bram, id)]);
    const moonstones = () =>
      gm.evaluate(
        (names) =>
          names.map((name) =>
            (game.actors.getName(name) as any).items
              .filter((item: any) => item.name === "Moonstone")
              .map((item: any) => item.system.quantity),
          ),
        [ARIA, BORIN],
      );

    await alice.getByRole("tab", { name: "Actors" }).click();
    await alice.locator("[data-item-id]", { hasText: "Moonstone" }).dragTo(hers.locator(".tg-play-area"));
    const howMany = hers.getByLabel("How many of your 3?");
    await howMany.fill("4");
    await howMany.press("Enter");
    await expect(hers.locator(".tg-side-form .tg-problem")).toHaveText(/from 1 to 3/);
    await howMany.fill("2");
    await howMany.press("Enter");
    await expect(dealer.locator(".tg-offer .tg-pledged")).toHaveText("2 × Moonstone");
    await button(dealer, "Approve").click();
    await expect(seatOf(his, ARIA).locator(".tg-seat-pledge")).toBeVisible();

    await scriptD6(gm, [6], [2]);
    await button(dealer, "Deal").click();
    await Promise.all([shake(hers), shake(his)]);
    await bid(his, 1, 6);
    await callLiar(hers);
    await expect(cardsOf(gm, "result").locator(".tg-pledged")).toHaveText("2 × Moonstone");

    const books = await openLedger(gm);
    await button(books, "Hand over").click();
    await expect.poll(moonstones).toEqual([[1], [2]]);
    await expect(duesOf(books)).toHaveCount(0);
    const allowUpdates = await world.refuseWrites(ARIA);
    await clickAndConfirm(button(books, "Undo"));
    await expect(duesOf(books)).toHaveText([`${BORIN} must give back to ${ARIA}: 2 × Moonstone`]);
    const [download] = await Promise.all([gm.waitForEvent("download"), button(books, "Export CSV").click()]);
    expect(await readFile(await download.path(), "utf8")).toContain(
      `"Still open: pledge owed back to ${ARIA}","${BORIN}","Pledge","","2 × Moonstone"`,
    );
    await allowUpdates();
    await button(books, "Hand over").click();
    await expect.poll(moonstones).toEqual([[3], []]);
    await trigger(alice.locator("#sidebar-tabs [data-tab=chat]"));
  });

  await test.step("onlookers bet, and pledges are lost and handed over", async () => {
    const cora = await world.join("Cora");
    const FAVOUR = "<img src=x onerror=alert(1)> [[/r 1d20]] {{x}}";
    const [dealer, hers, his, onlooker] = [tableOf(gm), tableOf(alice), tableOf(bram), tableOf(cora)];
    const [aria, borin, cinder] = await Promise.all([uuidOf(gm, ARIA), uuidOf(gm, BORIN), uuidOf(gm, CINDER)]);
    const carries = (uuid: string) =>
      gm.evaluate((uuid) => (fromUuidSync(uuid) as any).items.map(({ name }: any) => name), uuid);
    await setCoins(gm, aria, { gp: 5 });
    await setCoins(gm, borin, { sp: 3 });
    await setCoins(gm, cinder, { gp: 5 });
    // With a character of their own, the GM can bet too.
    await gm.evaluate(async () => {
      await game.user.update({ character: game.actors.getName("Marta the Innkeeper")!.id });
    });

    await test.step("the lobby remembers what is allowed", async () => {
      const lobby = await setUpTable(gm, {
        game: "Liar's Dice",
        money: "coin",
        stake: "1 gp",
        options: { dice: 1 },
        npcs: [],
      });
      const characters = await unfold(lobby, "roleplay");
      for (const name of ["Reading faces", "Side bets", "Pledges"]) await characters.getByLabel(name).check();
      await closeWindow(lobby);
      await button(await openLobby(gm), "Invite").click();
      await answerInvitation(alice, "Join");
      for (const player of [bram, cora]) await answerInvitation(player, "Watch");
      await expect(onlooker.locator(".tg-terms li")).toContainText(["Reading faces", "Side bets", "Pledges"]);
    });

    await test.step("a player who cannot pay pledges an item", async () => {
      await expect(button(his, "Take a seat")).toBeDisabled();
      await his.getByLabel("An item you carry…").selectOption({ label: "Warhammer" });
      await button(his, "Offer pledge").click();
      await expect(dealer.locator(".tg-offer .tg-pledged")).toHaveText("1 × Warhammer");
      await button(his, "Take my offer back").click();
      await expect(button(his, "Offer pledge")).toBeVisible();
      await expect(his.locator(".tg-side-form .tg-problem")).toHaveCount(0);
      await button(his, "Offer pledge").click();
      await expect(button(his, "Take my offer back")).toBeVisible();
      await button(dealer, "Refuse").click();
      await expect(his.locator(".tg-side-form .tg-problem")).toHaveText(/^The GM refused/);
      await bram.getByRole("tab", { name: "Actors" }).click();
      await bram.locator("[data-item-id]", { hasText: "Signet Ring" }).dragTo(his.locator(".tg-play-area"));
      await expect(dealer.locator(".tg-offer .tg-pledged")).toHaveText("1 × Signet Ring");
      await button(dealer, "Approve").click();
      await expect(onlooker.locator(".tg-pledges")).toContainText(`${BORIN} stakes: 1 × Signet Ring`);
      await bram.getByRole("tab", { name: "Chat Messages" }).click();
    });

    await test.step("onlookers back a seat, and can take the bet back", async () => {
      const back = async (table: Locator, label: string, amount: string) => {
        await table.getByLabel("Back a seat…").selectOption({ label });
        await table.getByLabel("Your bet").fill(amount);
        await table.getByLabel("Your bet").press("Enter");
      };
      await back(onlooker, BORIN, "lots");
      await expect(onlooker.locator(".tg-side-form .tg-problem")).toBeVisible();
      await back(onlooker, BORIN, "1");
      await expect(hers.locator(".tg-bets p")).toHaveText([`${CINDER} backs ${BORIN} with 1 gp.`]);
      await button(onlooker, "Take my bet back").click();
      await expect(hers.locator(".tg-bets")).toHaveCount(0);
      await back(onlooker, ARIA, "2");
      await expect(hers.locator(".tg-bets p")).toHaveCount(1);
      await back(dealer, BORIN, "3");
      await expect(onlooker.locator(".tg-bets p")).toHaveCount(2);
    });

    await test.step("the pot and the purses hold only real coin, and a face is read", async () => {
      await scriptD6(gm, [6], [2]);
      await dealInOrder(dealer);
      await expect(potOf(onlooker)).toHaveText("1 gp");
      await expect(onlooker.locator(".tg-pot-pledges")).toHaveText("and 1 pledge");
      await expect(onlooker.locator(".tg-bets p")).toHaveCount(2);
      await expect(slyOf(onlooker)).toHaveCount(0);
      await expect(purseOf(his, BORIN)).toHaveText("3 sp");
      await Promise.all([shake(hers), shake(his)]);
      await expect(button(his, /bluffing/)).toHaveCount(0);
      await bid(hers, 1, 6);
      // Far below her deception, so he takes an honest bid for a bluff.
      await scriptChecks(gm, 1, 20);
      await button(his, `Is ${ARIA} bluffing? Rolls insight`).click();
      await expect(asidesOf(his)).toHaveText([`${ARIA} is bluffing, you are sure of it.`]);
      await expect(button(his, /bluffing/)).toHaveCount(0);
      await callLiar(his);
    });

    await test.step("the result says who won and who owes what", async () => {
      for (const result of [cardsOf(cora, "result"), onlooker]) {
        await expect(result.locator(":is(.tg-standings, .tg-seats) .tg-net")).toHaveText([/^0/, /^0/]);
        await expect(result.locator(".tg-spoils li")).toHaveText([
          `${BORIN} owes ${ARIA}: 1 × Signet Ring`,
          `${CINDER} backed ${ARIA} with 2 gp +3 gp`,
          `Marta the Innkeeper backed ${BORIN} with 3 gp −3 gp`,
        ]);
      }
      await expect(logLines(hers, "takes the pot")).toHaveText(`${ARIA} takes the pot of 1 gp.`);
      await expect(purseOf(hers, ARIA)).toHaveText("5 gp");
      await expectCopper(gm, cinder, 800);
    });

    await test.step("a few words are pledged and lost, and stay text", async () => {
      await button(dealer, "Change seats").click();
      await his.getByLabel("A favour, a secret…").fill(FAVOUR);
      await his.getByLabel("A favour, a secret…").press("Enter");
      await button(dealer, "Approve").click();
      await expect(dealer.locator(".tg-pledges .tg-pledged")).toHaveText(FAVOUR);
      await scriptD6(gm, [6], [2]);
      await button(dealer, "Deal").click();
      await Promise.all([shake(hers), shake(his)]);
      await bid(hers, 1, 6);
      await callLiar(his);
      const pledged = cardsOf(cora, "result").nth(1).locator(".tg-pledged");
      await expect(pledged).toHaveText(FAVOUR);
      await expect(pledged.locator("img, a")).toHaveCount(0);
    });

    await test.step("the ledger keeps pledges until they are made good", async () => {
      const [books, debtors, bystanders] = [await openLedger(gm), await openLedger(bram), await openLedger(cora)];
      const owed = [`${BORIN} owes ${ARIA}: 1 × Signet Ring`, `${BORIN} owes ${ARIA}: ${FAVOUR}`];
      await expect(duesOf(debtors)).toHaveText(owed);
      await expect(debtors.locator(".tg-dues button")).toHaveCount(0);
      await expect(entriesOf(bystanders)).toContainText([`${CINDER} side bet`]);
      await expect(bystanders).not.toContainText("Signet Ring");
      const [download] = await Promise.all([gm.waitForEvent("download"), button(books, "Export CSV").click()]);
      const csv = await readFile(await download.path(), "utf8");
      expect(csv).toContain(`"Liar's Dice: side bet","${CINDER}","Coin",300,`);
      expect(csv).toContain(`"Still open: pledge owed to ${ARIA}","${BORIN}","Pledge","","${FAVOUR}"`);

      await button(books, "Hand over").click();
      await expect(duesOf(books)).toHaveText(owed.slice(1));
      expect(await carries(aria)).toContain("Signet Ring");
      expect(await carries(borin)).toEqual(["Warhammer"]);
      await button(books, "Settled").click();
      await expect(duesOf(debtors)).toHaveCount(0);
    });
  });
});
