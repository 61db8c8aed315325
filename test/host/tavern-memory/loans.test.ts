import { describe, expect, test } from "vitest";
import { totalsIn } from "../../../src/table/ledger/ledger-totals.js";
import { isOverdue } from "../../../src/table/tavern-memory/loan-terms.js";
import { inEnglish } from "../../support/language.js";
import { atEveryWrite, DEATHS, sendAndRecover } from "../../support/world/crashes.js";
import { dues, kinds, lend, onDue } from "../../support/world/ledger.js";
import { send } from "../../support/world/play.js";
import { expectBalancedLedger, OGRE } from "../../support/world/roleplay.js";
import { sitDown, TAVERN, tavernPurses, worldWithTavern } from "../../support/world/taverns.js";
import { DAY, type World } from "../../support/world/world.js";
import { megsLoan, memoryOf } from "./support.js";

/** Ann's coin and Meg's. */
const purses = (world: World) => [...world.coin("ann"), tavernPurses(world)[1]];

async function lent() {
  const tabs = await worldWithTavern();
  expect(await send(tabs.gm, megsLoan(tabs.world))).toBe("ok");
  return { ...tabs, repay: { type: "repay", receipt: tabs.world.dues[0]!.receipt } as const };
}

test("a regular's loan leaves their purse, and comes back to it with interest", async () => {
  const { world, ann, repay } = await lent();
  expect([...purses(world), ...dues(world)]).toEqual([1200, 50, "Annika -220 loan"]);
  expect([await send(ann, repay), await send(ann, repay), ...purses(world)]).toEqual(["ok", "Stale", 980, 270]);
  expect(world.entries.map(({ kind, tavern }) => `${kind} ${tavern?.id}`)).toEqual(["loan eel", "repayment eel"]);
  expect(world.entries.flatMap(totalsIn).map(({ net }) => net)).toEqual([0, 0, 0, 0]);
  expect(world.chat.announcements.map(inEnglish)).toEqual([
    "Seat Meg lends Seat Annika 200 cp, and is owed 220 cp.",
    "Seat Annika repays Seat Meg 220 cp.",
  ]);
  expectBalancedLedger(world);
});

test.each([
  { house: { purse: 500 }, held: (world: World) => tavernPurses(world)[0]! },
  { house: { actor: OGRE }, held: (world: World) => world.coin("ogre")[0]! },
])("the house $house lends, and interest is rounded up", async ({ house, held }) => {
  const { world, gm } = await worldWithTavern({ house });
  const before = held(world);
  await send(gm, megsLoan(world, { regular: undefined }, 101));
  expect(held(world)).toBe(before - 101);
  await onDue(gm, "callIn");
  expect([held(world), ...world.coin("ann")]).toEqual([before + 11, 989]);
});

test("a loan is overdue after its days of game time, unless it has no date", async () => {
  const { world, gm } = await worldWithTavern();
  world.gameTime = 3 * DAY;
  await send(gm, megsLoan(world));
  await send(gm, megsLoan(world, { days: null }, 5));
  const overdueAt = (time: number) => memoryOf(world).loans.map(({ loan }) => isOverdue(loan, time));
  expect([...overdueAt(10 * DAY), ...overdueAt(10 * DAY + 1)]).toEqual([false, false, true, false]);
});

test("nobody lends what they lack, or stakes what they have lent", async () => {
  const { world, gm, ann } = await worldWithTavern();
  const answers = [
    await send(gm, megsLoan(world, {}, 251)),
    await send(gm, { ...megsLoan(world), money: "chips" }),
    await send(gm, megsLoan(world, { regular: "nobody" })),
    await send(gm, megsLoan(world, { interest: 1001 })),
    await send(ann, megsLoan(world)),
  ];
  expect([...answers, ...kinds(world)]).toEqual(["CannotLend", "Money", "NoSuchRegular", "Command", "GMOnly"]);
  await send(gm, megsLoan(world));
  expect([(await sitDown(ann)).answer, ...purses(world)]).toEqual(["CannotCover", 1200, 50]);
});

test("only the borrower repays, only a tavern's loan, and only in full", async () => {
  const { world, gm, ann, bob, repay } = await lent();
  await lend(gm, 5);
  expect(await send(bob, repay)).toBe("GMOnly");
  expect(await send(ann, { type: "repay", receipt: world.dues[1]!.receipt })).toBe("GMOnly");
  world.sheets.set("ann", 219);
  expect([await send(ann, repay), ...purses(world)]).toEqual(["CannotCoverDebt", 219, 50]);
});

test("two loans of one amount from different lenders are both made", async () => {
  const { world, gm } = await worldWithTavern();
  const loans = [megsLoan(world), { ...megsLoan(world, { regular: undefined }), id: "other" }];
  await world.wait(Promise.all(loans.map((loan) => gm.client.send(loan))));
  expect([...world.coin("ann"), ...tavernPurses(world)]).toEqual([1400, 300, 50, 300]);
});

test("a forgiven loan is the lender's loss", async () => {
  const { world, gm } = await lent();
  await onDue(gm, "writeOff");
  expect([...purses(world), ...dues(world), world.entries[1]!.tavern?.id]).toEqual([1200, 50, TAVERN]);
});

test("a loan that never arrived goes back to its lender when it is written off", async () => {
  const { world, gm } = await worldWithTavern();
  world.sheets.refuseUpdates("ann");
  await send(gm, megsLoan(world));
  await send(gm, { type: "writeOff", receipt: world.dues.find(({ state }) => state === "owed")!.receipt });
  expect([...purses(world), ...dues(world)]).toEqual([1000, 250]);
  expect(world.entries[1]!.lines.map(({ net }) => net)).toEqual([-200, 200]);
});

test("a repayment to a lender who has gone stays in the ledger", async () => {
  const { world, gm, ann, repay } = await lent();
  await send(gm, { type: "deleteTavern", tavern: TAVERN });
  expect([await send(ann, repay), ...world.coin("ann"), ...dues(world)]).toEqual(["ok", 980, "Meg 220 owed"]);
});

describe.each([...DEATHS, "refused"] as const)("with any one write %s", (fate) => {
  test("a loan moves from purse to purse in full or not at all", () =>
    atEveryWrite(5, async (nth) => {
      const { world, gm } = await worldWithTavern();
      world.server.doom(fate, { nth });
      const heir = await sendAndRecover(gm, megsLoan(world));
      await world.pass(60_000);
      const wasStruck = !gm.alive || gm.warnings.length > 0;
      // Coin that could not be taken waits for the GM, as after any game.
      for (const { receipt, state } of world.dues) if (state === "owed") await send(heir, { type: "callIn", receipt });
      expect(purses(world)).toEqual(world.entries.length > 0 ? [1200, 50] : [1000, 250]);
      await send(heir, megsLoan(world));
      expect([...purses(world), ...dues(world)]).toEqual([1200, 50, "Annika -220 loan"]);
      return wasStruck;
    }));

  test("a repayment reaches the lender once", () =>
    atEveryWrite(4, async (nth) => {
      const { world, gm, repay } = await lent();
      const callIn = { ...repay, type: "callIn" } as const;
      let writes = 0;
      world.server.fate = () => (++writes === nth ? fate : "saved");
      const heir = await sendAndRecover(gm, callIn);
      await world.pass(60_000);
      // A refused write tells the GM to try again. After a crash, nobody has to.
      if (fate !== "refused") expect(purses(world)).toEqual(world.dues.length > 0 ? [1200, 50] : [980, 270]);
      await send(heir, callIn);
      expect([...purses(world), ...kinds(world), ...dues(world)]).toEqual([980, 270, "loan", "repayment"]);
      return writes >= nth;
    }));
});
