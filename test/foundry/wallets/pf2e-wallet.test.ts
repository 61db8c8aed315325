import fc from "fast-check";
import { beforeEach, describe, expect, it, vi } from "vitest";
import { coinItems } from "../../../tools/sandbox/systems/pf2e-inventory.js";
import { inventoryOf } from "../../../src/foundry/wallets/pf2e-inventory.js";
import { enterWorld, failureOf, freshWallet, net, Pf2eSheet, Sheet } from "./sheets.js";
import { samples } from "../../support/samples.js";

const ARIA = "Actor.aria";
const carrying = (coins: object) => new Pf2eSheet({ items: coinItems(coins) });
const standing = (wallet: any) => [wallet.balance(ARIA), wallet.received(ARIA, "match-1"), wallet.doubt(ARIA)];

beforeEach(() => enterWorld("pf2e"));

it.each(["new", "old"] as const)("with the %s names, any purse changes by exactly the amount, once", async (names) => {
  const count = fc.oneof(fc.nat(2), fc.nat(120));
  const purses = fc.record({ pp: fc.nat(3), gp: count, sp: count, cp: count });
  await fc.assert(
    fc.asyncProperty(purses, fc.integer({ min: -5000, max: 5000 }), async (coins, change) => {
      const sheet = Object.assign(carrying(coins), { names });
      const before = coins.pp * 1000 + coins.gp * 100 + coins.sp * 10 + coins.cp;
      const moved = before + change < 0 ? 0 : change;
      const failure = await failureOf(freshWallet().settle(net(change)));
      expect(failure).toEqual(moved === change ? undefined : expect.stringContaining("cannot pay"));
      const writes = sheet.writes.length;
      await failureOf(freshWallet().settle(net(change)));
      expect(sheet.writes).toHaveLength(writes);
      expect(standing(freshWallet())).toEqual([before + moved, moved, undefined]);
      for (const { system } of sheet.server.items) expect(system.quantity).toBeGreaterThan(0);
    }),
    { numRuns: samples(75, 300) },
  );
});

it("a refund returns the very coins", async () => {
  const sheet = carrying({ pp: 1 });
  await freshWallet().settle(net(-2));
  await freshWallet().settle(net(0));
  expect(inventoryOf(sheet as any).counts).toEqual([1, 0, 0, 0]);
});

it("takes `false` from removal as a failure, and leaves no doubt", async () => {
  const sheet = carrying({ gp: 1 });
  const inventory = {
    currency: { copperValue: 100, pp: 0, gp: 1, sp: 0, cp: 0 },
    addCurrency() {},
    removeCurrency: async () => false,
  };
  Object.defineProperty(sheet, "inventory", { value: inventory });
  expect(await failureOf(freshWallet().settle(net(-2)))).toMatch("would not take the coin");
  expect(standing(freshWallet())).toEqual([100, 0, undefined]);
});

it("has nothing to refund when every write is cancelled", async () => {
  const [sheet, wallet] = [carrying({ gp: 1 }), freshWallet()];
  sheet.faults = ["cancelled", "cancelled"];
  expect(await failureOf(wallet.settle(net(-100)))).toMatch("not saved");
  expect(await failureOf(wallet.settle(net(0)))).toBeUndefined();
});

it("names an actor without an inventory", () => {
  new Sheet({});
  expect(() => freshWallet().balance(ARIA)).toThrow("Aria has no inventory");
});

it("does not call its own payment a doubt while it is under way", async () => {
  const [sheet, wallet] = [carrying({ gp: 2 }), freshWallet()];
  const seen: unknown[] = [];
  sheet.faults[1] = () => seen.push(wallet.doubt!(ARIA), freshWallet().doubt!(ARIA));
  await wallet.settle(net(-100));
  expect(seen).toEqual([undefined, { id: "match-1 1", change: -100, before: 200 }]);
});

// 5 cp from 2 sp is five writes: the intent, 10 cp of change, 5 cp taken, 1 sp taken, and the receipt.
describe("paying 5 cp from 2 sp", () => {
  const DOUBT = { id: "match-1 1", change: -5, before: 20 };

  it.each([
    [0, [20, 0, DOUBT]],
    [1, [30, 0, DOUBT]],
    [2, [25, 0, DOUBT]],
    [3, [15, 0, DOUBT]],
    [4, [15, -5, undefined]],
  ])("when the tab dies after write %i, the next host pays nothing on a guess", async (write, expected) => {
    const sheet = carrying({ sp: 2 });
    sheet.faults[write] = "lost";
    void freshWallet().settle(net(-5));
    await vi.advanceTimersByTimeAsync(0);
    vi.clearAllTimers();
    sheet.reload();
    const wallet = freshWallet();
    const failure = await failureOf(wallet.settle(net(-5)));
    expect(failure).toEqual(expected[2] && expect.stringContaining("must say whether it was made"));
    expect(standing(wallet)).toEqual(expected);
    expect(sheet.writes).toHaveLength(write + 1);
  });

  it.each([
    [0, 0],
    [3, -5],
  ])("a doubt from write %i is cleared by the GM's word", async (write, moved) => {
    const sheet = carrying({ sp: 2 });
    sheet.faults[write] = "lost";
    await failureOf(freshWallet().settle(net(-5)));
    sheet.reload();
    const wallet = freshWallet();
    await wallet.resolve!(ARIA, moved);
    await wallet.resolve!(ARIA, -5 - moved);
    await wallet.settle(net(-5));
    expect(standing(freshWallet())).toEqual([15, -5, undefined]);
  });

  it("a payout that died after its silver is finished with its gold", async () => {
    const sheet = carrying({ cp: 1 });
    sheet.faults[1] = "lost";
    await failureOf(freshWallet().settle(net(250)));
    sheet.reload();
    const wallet = freshWallet();
    expect(wallet.balance(ARIA)).toBe(51);
    await wallet.resolve!(ARIA, 50);
    await wallet.settle(net(250));
    expect(standing(freshWallet())).toEqual([251, 250, undefined]);
  });

  describe.each([-5, 0])("the same tab goes on to a net of %i", (target) => {
    it.each([
      [0, "refused"],
      [0, "cancelled"],
      [0, "lost"],
      [1, "refused"],
      [4, "refused"],
      [4, "cancelled"],
      [4, "lost"],
    ] as const)("after write %i was %s", async (write, fault) => {
      const [sheet, wallet] = [carrying({ sp: 2 }), freshWallet()];
      sheet.faults[write] = fault;
      expect(await failureOf(wallet.settle(net(-5)))).toBeDefined();
      expect(wallet.doubt!(ARIA)).toBeUndefined();
      await wallet.settle(net(target));
      sheet.reload();
      expect(standing(freshWallet())).toEqual([20 + target, target, undefined]);
    });
  });

  it("a tab whose payment was refused is in doubt about another host's try at it", async () => {
    const [sheet, wallet] = [carrying({ sp: 2 }), freshWallet()];
    sheet.faults = { 0: "refused", 5: "refused" };
    await failureOf(wallet.settle(net(-5)));
    await failureOf(freshWallet().settle(net(-5)));
    expect(await failureOf(wallet.settle(net(-5)))).toMatch("must say whether it was made");
    expect(standing(wallet)).toEqual([15, 0, DOUBT]);
  });

  it.each([
    [1, "lost"],
    [2, "refused"],
    [3, "cancelled"],
  ] as const)("the same tab is left in doubt after write %i was %s", async (write, fault) => {
    const [sheet, wallet] = [carrying({ sp: 2 }), freshWallet()];
    sheet.faults[write] = fault;
    expect(await failureOf(wallet.settle(net(-5)))).toMatch("must say whether it was made");
    expect(wallet.doubt!(ARIA)).toEqual(DOUBT);
  });
});
