import { boardOf, bulletinsOf } from "../support/controls/competitions.js";
import { BUST, rollAndBank, THOUSAND } from "../support/controls/fates-spiral.js";
import { bid, shake } from "../support/controls/liars-dice.js";
import { STARTING_PURSE } from "../support/controls/money.js";
import { foundLeagueOf } from "../support/controls/other-windows.js";
import {
  answerInvitation,
  ARIA,
  cardsOf,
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
  closeWindow,
  expectDice,
  logLines,
  notificationsOf,
  seatNames,
  seatOf,
  tableOf,
  trigger,
} from "../support/controls/windows.js";
import { expect, test, type Page } from "../support/fixtures.js";
import { updateActor, uuidOf } from "../support/world/sheets.js";
import { tidyStep } from "../support/world/tidy-step.js";

test("chat tells of the tables", async ({ world }) => {
  const party = await gather(world, "Alice");
  const [gm, alice] = party;

  await tidyStep(
    party,
    "the chat setting picks results, highlights or every open roll, and never a secret one",
    async () => {
      const posted = async () => ({
        highlights: await highlightsOf(alice).count(),
        cards: await alice.locator("#chat .tg-card:not(.tg-roll)").count(),
        rolls: await alice.evaluate(() => game.messages.filter(({ isRoll }) => isRoll).length),
      });
      const games = [
        { detail: undefined, soFar: { highlights: 1, cards: 2, rolls: 0 } },
        { detail: "results", soFar: { highlights: 1, cards: 4, rolls: 0 } },
        { detail: "rolls", soFar: { highlights: 2, cards: 6, rolls: 1 } },
      ];
      for (const [played, { detail, soFar }] of games.entries()) {
        if (detail) await setSetting(gm, "chatDetail", detail);
        await scriptD6(gm, THOUSAND);
        const id = await openTable(gm, { game: "fates-spiral", options: { target: 500 }, seats: [alice, "Nan"] });
        await rollAndBank(await watchTable(alice, id));
        await expect(cardsOf(alice, "result")).toHaveCount(played + 1);
        expect(await posted(), detail).toEqual(soFar);
      }

      await expectDice(cardsOf(alice, "roll"), THOUSAND);
      const spoken = await alice.evaluate(() => {
        const { author, speaker, rolls } = game.messages.find(({ isRoll }) => isRoll)!;
        const faces = rolls[0]!.dice[0]!.results.map(({ result }) => result);
        return { author: author!.name, alias: speaker.alias, actor: game.actors.get(speaker.actor!)?.name, faces };
      });
      expect(spoken).toEqual({ author: "Alice", alias: ARIA, actor: ARIA, faces: THOUSAND });

      await scriptD6(gm, [2], [3]);
      const liars = await watchTable(
        alice,
        await openTable(gm, { game: "liars-dice", options: { dice: 1 }, seats: [alice, "Nan"] }),
      );
      await shake(liars);
      await bid(liars, 2, 6);
      await expect(cardsOf(alice, "result")).toHaveCount(4);
      expect(await posted()).toEqual({ highlights: 4, cards: 8, rolls: 1 });
    },
  );

  await tidyStep(
    party,
    "Take a seat works once from the log, from a copy drawn elsewhere, and after the message is updated",
    async () => {
      await openTable(gm, { game: "liars-dice", seats: ["Nan"], deal: false });
      const table = tableOf(alice);
      const inLog = cardsOf(alice, "invitation");
      const joinAndLeave = async (card: typeof inLog) => {
        await button(card, "Take a seat").click();
        await expect(seatNames(table)).toHaveText(["Nan", ARIA]);
        await button(table, "Leave").click();
        await expect(seatNames(table)).toHaveText(["Nan"]);
        await closeWindow(table);
      };
      await joinAndLeave(inLog);

      // A popped-out log and a chat notification each draw the message afresh, outside the sidebar.
      await alice.evaluate(async () => {
        const copy = await game.messages.contents[0]!.renderHTML();
        copy.id = "copy";
        copy.style.cssText = "position: fixed; inset: auto 0 0 auto; width: 280px; z-index: 1000";
        document.body.append(copy);
      });
      await joinAndLeave(alice.locator("#copy"));
      await alice.locator("#copy").evaluate((copy) => copy.remove());

      await gm.evaluate(async () => void (await game.messages.contents[0]!.update({ flavor: "Touched up" })));
      await expect(alice.locator("#chat")).toContainText("Touched up");
      await joinAndLeave(inLog);

      const requests = (await world.received(gm)).filter((frame) => frame.includes('"type":"sit"'));
      expect(requests.filter((frame) => !frame.includes('"retry":true'))).toHaveLength(3);
    },
  );

  await tidyStep(party, "a table's one card fits its reader, and the result adds only what is new", async () => {
    await setSetting(gm, "chatDetail", "highlights");
    const setup = { game: "fates-spiral", options: { target: 500 }, seats: [gm, "Nan"], deal: false };
    const id = await openTable(gm, setup);
    const expectButtons = (page: Page, ...labels: string[]) =>
      expect(page.locator("#chat .tg-card button")).toHaveText(labels);
    await expectButtons(gm, "Go to your seat");
    await expectButtons(alice, "Take a seat", "Watch");
    await expect(cardsOf(alice, "invitation")).toContainText("You can lose at most 10 chips");
    const table = await watchTable(gm, id);
    await scriptD6(gm, THOUSAND);
    await trigger(button(table, "Deal"));
    await expectButtons(alice, "Watch");
    await rollAndBank(table);
    await expect(cardsOf(alice, "result")).toContainText("The pot was 20 chips.");
    await expect(cardsOf(alice, "result")).not.toContainText(/Stake|Target|banks/);
    await expectButtons(gm, "Rematch");
    await expectButtons(alice);
    await scriptD6(gm, BUST);
    await trigger(button(table, "Rematch"));
    await expectButtons(alice, "Watch");
    await expect(alice.locator("#chat .tg-card")).toHaveCount(2);
    await expect(highlightsOf(alice)).toHaveCount(0);
  });

  await tidyStep(party, "an actor is shown as its token would be", async () => {
    const actor = await uuidOf(gm, "Lady Sable");
    await foundLeagueOf(await world.join("Assistant"), actor);
    await updateActor(gm, actor, { prototypeToken: { name: "Veiled Lady", texture: { src: "portraits/mage.svg" } } });
    await setSetting(gm, "chatDetail", "rolls");
    await scriptD6(gm, THOUSAND);
    const setup = { game: "fates-spiral", money: "coin", options: { target: 500 } } as const;
    const table = await watchTable(alice, await openTable(gm, { ...setup, seats: [{ actor }, alice] }));
    await expect(cardsOf(alice, "result").getByRole("heading")).toHaveText("Veiled Lady wins");
    await expect(seatOf(table, "Veiled Lady").locator("img")).toHaveAttribute("src", "portraits/mage.svg");
    await trigger(bulletinsOf(alice).getByRole("button"));
    await expect(boardOf(alice)).toContainText("Veiled Lady");
    for (const place of [table, boardOf(alice), alice.locator("#chat")])
      expect(await place.innerHTML()).not.toMatch(/Sable|noble/);
    expect(await alice.evaluate(() => game.messages.find(({ isRoll }) => isRoll)!.speaker.actor)).toBeNull();
  });

  await test.step("names that look like markup, templates or rolls show as written in windows and chat", async () => {
    const hero = "<img src=x onerror=alert(1)>";
    const npcs = ["{{x}}", "=1+1", "[[/r 1d20]]", `Zoë "Ω" O'Neil`, "@UUID[Actor.x]{y} &amp;"];
    const names = [...npcs, hero];
    await setSetting(gm, "chatDetail", "rolls");
    await gm.evaluate(async (name) => void (await game.users.getName("Alice")!.character!.update({ name })), hero);
    await scriptD6(gm, ...npcs.map(() => [4, 4, 4, 4, 2, 3]), [1, 1, 1, 1, 2, 3]);
    await openTable(gm, { game: "fates-spiral", options: { target: 2000 }, seats: [...npcs, alice] });
    const table = await answerInvitation(alice, "Join");
    await expect(seatNames(table)).toHaveText(names);
    await expect(cardsOf(alice, "invitation").locator(".tg-company .tg-name")).toHaveText(names);
    await rollAndBank(table);

    await expect(cardsOf(alice, "result").getByRole("heading")).toHaveText(`${hero} wins`);
    await expect(cardsOf(alice, "result").locator(".tg-standings .tg-name")).toHaveText([hero, ...npcs]);
    await expect(highlightsOf(alice).locator(".tg-name")).toHaveText(names.slice(-3));
    await expect(alice.locator(".chat-message:has(.tg-roll) .message-sender")).toHaveText(names);
    await expect(logLines(table, `${hero} banks`)).toHaveCount(1);

    const lobby = await setUpTable(gm, { game: "Liar's Dice", stake: 2 * STARTING_PURSE });
    await expect(lobby.locator(".tg-participant .tg-name").first()).toHaveText(hero);
    await expect(lobby.locator("footer .tg-problem")).toContainText(`${hero} cannot cover the stake`);
    await openTable(gm, { game: "liars-dice", stake: 2 * STARTING_PURSE, deal: false });
    await button(cardsOf(alice, "invitation").filter({ hasText: "Liar's Dice" }), "Take a seat").click();
    await expect(notificationsOf(alice)).toContainText([`${hero} has`]);
    for (const page of [gm, alice])
      await expect(page.locator('img[src="x"], .inline-roll, .content-link')).toHaveCount(0);
  });
});
