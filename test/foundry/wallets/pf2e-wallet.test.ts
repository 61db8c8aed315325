import { beforeEach, describe, expect, it, vi } from "vitest";
import { coinItems } from "../../../tools/sandbox/systems/pf2e-inventory.js";
import { enterWorld, failureOf, freshWallet, net, Pf2eSheet, Sheet } from "./sheets.js";

const ARIA = "Actor.aria";
const carrying = (coins: object) => new Pf2eSheet({ items: coinItems(coins) });
const standing = (wallet: any) => [wallet.balance(ARIA), wallet.received(ARIA, "match-1"), wallet.doubt(ARIA)];

beforeEach(() => enterWorld("pf2e"));

it("takes platinum for a payment in gold, which the system would leave in the purse", async () => {
  carrying({ pp: 2 });
  expect(await failureOf(freshWallet().settle(net(-1000)))).toBeUndefined();
  expect(standing(freshWallet())).toEqual([1000, -1000, undefined]);
});

it("does not count Starfinder's credits, which are in the system's total", () => {
  const currency = { copperValue: 150, pp: 0, gp: 1, sp: 0, cp: 0, credits: 5 };
  Object.defineProperty(carrying({}), "inventory", { value: { currency, addCurrency() {}, removeCurrency() {} } });
  expect(freshWallet().balance(ARIA)).toBe(100);
});

it("takes nothing if the owner spends the coin while the intent is being written", async () => {
  const sheet = carrying({ gp: 1 });
  sheet.faults[0] = () => (sheet._source.items = []);
  expect(await failureOf(freshWallet().settle(net(-100)))).toMatch("cannot pay");
  expect(standing(freshWallet())).toEqual([0, 0, undefined]);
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

// 5 cp from 2 sp is four writes: the intent, 5 cp of change, 1 sp taken, and the receipt.
describe("paying 5 cp from 2 sp", () => {
  const DOUBT = { id: "match-1 1", change: -5, before: 20 };

  it.each([
    [0, [20, 0, DOUBT]],
    [1, [25, 0, DOUBT]],
    [2, [15, 0, DOUBT]],
    [3, [15, -5, undefined]],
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
    [2, -5],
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
      [3, "refused"],
      [3, "cancelled"],
      [3, "lost"],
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
    sheet.faults = { 0: "refused", 4: "refused" };
    await failureOf(wallet.settle(net(-5)));
    await failureOf(freshWallet().settle(net(-5)));
    expect(await failureOf(wallet.settle(net(-5)))).toMatch("must say whether it was made");
    expect(standing(wallet)).toEqual([15, 0, DOUBT]);
  });

  it.each([
    [1, "lost"],
    [2, "refused"],
    [2, "cancelled"],
  ] as const)("the same tab is left in doubt after write %i was %s", async (write, fault) => {
    const [sheet, wallet] = [carrying({ sp: 2 }), freshWallet()];
    sheet.faults[write] = fault;
    expect(await failureOf(wallet.settle(net(-5)))).toMatch("must say whether it was made");
    expect(wallet.doubt!(ARIA)).toEqual(DOUBT);
  });
});
