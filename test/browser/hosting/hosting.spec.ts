import { cupsKnownTo } from "../support/checks/secrets.js";
import { rollAndBank, rollButton, scoresOf, THOUSAND } from "../support/controls/fates-spiral.js";
import { bid, shake, standingBid } from "../support/controls/liars-dice.js";
import { amountText, expectPurses, STARTING_PURSE } from "../support/controls/money.js";
import { answerInvitation, ARIA, gather, openTable, scriptD6, STAKE, watchTable } from "../support/controls/tables.js";
import {
  button,
  closeWindow,
  noticesOf,
  notificationsOf,
  openLobby,
  pauseNotice,
  potOf,
  recordWarnings,
  seatOf,
  tableOf,
} from "../support/controls/windows.js";
import { expect, test } from "../support/fixtures.js";
import { tidyStep } from "../support/world/tidy-step.js";

const PAUSED = /^\s*Paused: the GM/;

test("a table waits for whoever is away", async ({ world }) => {
  const party = await gather(world, "Alice");
  const [gm, alice] = party;

  await tidyStep(
    party,
    "the game and the stakes stand when a losing player closes the window, tries to end it or logs off",
    async () => {
      await scriptD6(gm, THOUSAND);
      const id = await openTable(gm, { game: "fates-spiral", seats: [gm, alice] });
      const [host, aria] = await Promise.all([watchTable(gm, id), watchTable(alice, id)]);
      await expect(button(aria, /Leave|Remove|Clear/)).toHaveCount(0);
      await closeWindow(aria);
      await rollAndBank(host);
      await expect(noticesOf(alice)).toContainText("Your turn");

      // No button offers these, so they are sent as from the browser's console.
      const refusals = await alice.evaluate(async () => {
        const { table } = game.settings.get("tavern-gambit", "table0") as any;
        const to = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
        const ask = (command: any) =>
          new Promise((answer) => {
            const note = { kind: "command", id: command.type, retry: false, command };
            game.socket.on(
              "module.tavern-gambit",
              ({ note: reply }: any) => reply.id === note.id && answer(reply.refused?.key),
            );
            game.socket.emit("module.tavern-gambit", { to, tab: "console", note }, { recipients: to });
          });
        return [
          await ask({ type: "end", table: table.id, match: table.matchId, ending: "refund" }),
          await ask({ type: "remove", table: table.id }),
        ];
      });
      expect(refusals).toEqual(["TAVERN.Refused.GMOnly", "TAVERN.Refused.GMOnly"]);

      await world.leave(alice);
      await expect(seatOf(host, ARIA)).toContainText("Offline");
      await world.rejoin(alice);
      await expectPurses(alice, { [ARIA]: STARTING_PURSE - STAKE });
      await answerInvitation(alice, "Join");
      await expect(scoresOf(tableOf(alice))).toHaveText(["1,000", "0"]);
      await expect(potOf(tableOf(alice))).toHaveText(amountText(2 * STAKE));
      await expect(rollButton(tableOf(alice))).toBeEnabled();
    },
  );

  await test.step("with no GM online the table and the lobby say that play is paused, and a seat is refused", async () => {
    const table = await watchTable(alice, await openTable(gm, { game: "liars-dice", deal: false }));
    await expect(pauseNotice(table)).toBeHidden();
    await world.leave(gm);
    await expect(pauseNotice(table)).toHaveText(PAUSED);
    await button(table, "Take a seat").click();
    await expect(notificationsOf(alice)).toHaveText(["No GM is online, so the tables are paused."]);
    await expect(pauseNotice(await openLobby(alice))).toHaveText(PAUSED);
  });
});

test.describe("a server that sends private messages to everyone", () => {
  test.use({ worldOptions: { broadcastRecipients: true } });

  test("gives cups away, and the GM is warned once", async ({ world }) => {
    const [gm] = await gather(world);
    const warnings = recordWarnings(gm);
    const alice = await world.join("Alice");
    const cups = { [ARIA]: [6, 2, 5], Gamemaster: [4, 6, 4] };
    await scriptD6(gm, ...Object.values(cups));
    const id = await openTable(gm, { game: "liars-dice", options: { dice: 3 }, seats: [alice, gm] });
    const aria = await watchTable(alice, id);
    await shake(aria);
    await bid(aria, 1, 2);
    await expect(standingBid(aria)).toHaveText("1 × 2");
    expect(await cupsKnownTo(world, alice, cups)).toMatchObject({ traffic: [ARIA, "Gamemaster"], dom: [ARIA] });
    await expect.poll(() => warnings).toEqual([expect.stringContaining("sends private messages to every player")]);
  });
});
