import { cupsKnownTo } from "../support/checks/secrets.js";
import {
  bankButton,
  BUST,
  pick,
  pickedDice,
  rollAndBank,
  rollButton,
  rollOnButton,
  scoresOf,
  THOUSAND,
  throwOf,
} from "../support/controls/fates-spiral.js";
import { bid, bidButton, expectCup, faceButton, shake, standingBid } from "../support/controls/liars-dice.js";
import { amountText, expectPurses, expectPursesInLobby, netText, STARTING_PURSE } from "../support/controls/money.js";
import {
  answerInvitation,
  ARIA,
  BORIN,
  cardsOf,
  dealFromLobby,
  expectStandings,
  gather,
  scriptD6,
  setSetting,
  STAKE,
} from "../support/controls/tables.js";
import {
  button,
  expectDice,
  expectMyTurn,
  logLines,
  potOf,
  recordWarnings,
  seatNames,
  seatOf,
  tableOf,
} from "../support/controls/windows.js";
import { expect, test, type World } from "../support/fixtures.js";

const MARTA = "Marta the Innkeeper";
const SIXES = [6, 6, 6];

/** The GM, two players and an onlooker, of whom one hears the sounds. */
async function meet(world: World) {
  const everyone = await gather(world, "Alice", "Bram", "Cora");
  const [, alice, bram, cora] = everyone;
  await setSetting(alice, "sounds", true);
  const warnings = everyone.map(recordWarnings);
  const [aria, borin, onlooker] = [tableOf(alice), tableOf(bram), tableOf(cora)];

  async function takePlaces(game: string) {
    await Promise.all([
      answerInvitation(alice, "Join", game),
      answerInvitation(bram, "Join", game),
      answerInvitation(cora, "Watch", game),
    ]);
    await expect(seatNames(onlooker)).toHaveText([ARIA, BORIN, MARTA]);
    await expect(potOf(onlooker)).toHaveText(amountText(3 * STAKE));
  }

  return { everyone, warnings, aria, borin, onlooker, takePlaces };
}

test("a GM, two players, an NPC and an onlooker finish Liar's Dice, and no cup leaks", async ({ world }) => {
  const { everyone, warnings, aria, borin, onlooker, takePlaces } = await meet(world);
  const [gm, alice, bram, cora] = everyone;

  /** Each player's own cup must be found, which shows that the search can find one. */
  async function expectOnlyOwnCups(cups: Record<string, number[]>) {
    for (const [page, name] of [
      [alice, ARIA],
      [bram, BORIN],
      [cora, "nobody"],
    ] as const) {
      const own = name in cups ? [name] : [];
      expect(await cupsKnownTo(world, page, cups), name).toEqual({ traffic: own, storage: [], dom: own });
    }
    expect(await cupsKnownTo(world, gm, cups)).toMatchObject({ storage: Object.keys(cups), dom: [] });
  }

  const cups = { [ARIA]: [6, 2, 5], [BORIN]: [4, 6, 4], [MARTA]: [5, 1, 4] };

  await test.step("Liar's Dice is dealt, and the first bid is made", async () => {
    await scriptD6(gm, ...Object.values(cups));
    await dealFromLobby(gm, {
      game: "Liar's Dice",
      without: ["Cinder Vale"],
      npcs: [MARTA],
    });
    await takePlaces("Liar's Dice");
    for (const table of [aria, borin]) await button(table, "Shake your cup").click();
    await faceButton(aria, 5).click();
    await button(aria, "One more").click();
    await button(aria, "One more").click();
    await button(aria, "One fewer").click();
    await bidButton(aria).click();
    await expectMyTurn(borin);
  });

  await test.step("the GM and a player reload, and find the same cups and bid", async () => {
    await world.reload(gm);
    await world.reload(bram);
    await expectCup(aria, cups[ARIA]);
    await expectCup(borin, cups[BORIN]);
    for (const page of everyone) await expect(standingBid(tableOf(page))).toHaveText("2 × 5");
    await expectOnlyOwnCups(cups);
  });

  await test.step("a call lifts every cup, and the next cups are as secret as the first", async () => {
    await scriptD6(gm, SIXES, [3, 3], [1, 1, 4]);
    await button(borin, "Call “Liar!”").click();
    for (const [name, cup] of Object.entries(cups)) {
      await expectDice(seatOf(onlooker, name).locator(".tg-revealed"), cup.toSorted());
    }
    await expect(onlooker.locator(".tg-verdict")).toContainText(`${BORIN} loses a die`);
    await Promise.all([shake(aria), shake(borin)]);
    await expectOnlyOwnCups({ [ARIA]: SIXES, [MARTA]: [1, 1, 4] });
  });

  // The NPC has whims, but always calls these bids: Borin's are impossible, and Aria's need three unseen 6s.
  await test.step("Borin bluffs himself out, and Aria beats the NPC", async () => {
    await scriptD6(gm, SIXES, [3], [1, 2, 4], SIXES, [1, 2, 4], SIXES, [1, 2], SIXES, [1]);
    await bid(borin, 6, 6);
    await shake(borin);
    await bid(borin, 5, 6);
    for (const round of [4, 5, 6]) {
      await expect(logLines(aria, `Round ${round}:`)).toHaveCount(1);
      await shake(aria);
      await bid(aria, 3, 6);
    }
    for (const page of everyone) {
      await expect(cardsOf(page, "result").getByRole("heading")).toHaveText(`${ARIA} wins`);
    }
    const rowOf = (name: string) => cardsOf(cora, "result").locator(".tg-standings li", { hasText: name });
    await expect(rowOf(ARIA)).toContainText(`${ARIA} 3 dice left`);
    for (const [name, net] of Object.entries({ [ARIA]: 2 * STAKE, [BORIN]: -STAKE, [MARTA]: -STAKE }))
      for (const place of [rowOf(name), seatOf(borin, name)]) await expect(place).toContainText(netText(net));
    await expectPursesInLobby(gm, { [ARIA]: STARTING_PURSE + 2 * STAKE, [BORIN]: STARTING_PURSE - STAKE });
  });

  expect(warnings.flat()).toEqual([]);
});

test.describe("on Foundry 13", () => {
  test.use({ worldOptions: { generation: 13 } });

  test("a GM, two players, an NPC and an onlooker finish Fate's Spiral, and play again", async ({ world }) => {
    const { everyone, warnings, aria, borin, onlooker, takePlaces } = await meet(world);
    const [gm, alice, , cora] = everyone;

    await test.step("Fate's Spiral is played out, across a player's reload", async () => {
      await scriptD6(gm, THOUSAND, [5, 2, 3], BUST, [4, 4, 4, 4, 2, 3], BUST, [1, 1, 1, 1, 2, 3], BUST);
      await dealFromLobby(gm, {
        game: "Fate's Spiral",
        without: ["Cinder Vale"],
        npcs: [MARTA],
      });
      await takePlaces("Fate's Spiral");
      await rollButton(aria).click();
      await pick(aria, THOUSAND, [1, 1, 1]);
      await rollOnButton(aria).click();
      await expectDice(throwOf(onlooker), [5, 2, 3]);
      await pick(aria, [5, 2, 3], [5]);
      await world.reload(alice);
      await expectDice(pickedDice(aria), [5]);
      await bankButton(aria).click();
      await rollButton(borin).click();
      await expect(scoresOf(onlooker)).toHaveText(["1,050", "0", "1,200"]);
      await world.reload(cora);
      await expect(logLines(onlooker).last(), "a reload keeps the whole log").toContainText(`${ARIA} rolls highest`);
      await rollButton(aria).click();
      await rollAndBank(borin);
      for (const page of everyone) {
        await expect(cardsOf(page, "result").getByRole("heading")).toHaveText(`${BORIN} wins`);
      }
      await expectStandings(cardsOf(cora, "result").last(), [
        [BORIN, "3,000 points", 2 * STAKE],
        [MARTA, "1,200 points", -STAKE],
        [ARIA, "1,050 points", -STAKE],
      ]);
      await expectPurses(gm, { [ARIA]: STARTING_PURSE - STAKE, [BORIN]: STARTING_PURSE + 2 * STAKE });
    });

    await test.step("Rematch deals once both players ask, and the next seat opens", async () => {
      await button(cardsOf(alice, "result").last(), "Rematch").click();
      await expect(borin).toContainText(`Ready for a rematch: ${ARIA}`);
      await button(borin, "Rematch").click();
      await expect(seatNames(onlooker)).toHaveText([BORIN, MARTA, ARIA]);
      await expect(scoresOf(onlooker)).toHaveText(["0", "0", "0"]);
      await expectMyTurn(borin);
      await expect(potOf(onlooker)).toHaveText(amountText(3 * STAKE));
      await expectPurses(gm, { [ARIA]: STARTING_PURSE - 2 * STAKE, [BORIN]: STARTING_PURSE + STAKE });
    });

    expect(warnings.flat()).toEqual([]);
  });
});
