/** What every wallet must do, whatever it keeps its coin in. A new wallet or preset gets a line in `SUBJECTS`. */
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ChipWallet } from "../../../src/table/ledger/chip-wallet.js";
import type { Wallet } from "../../../src/table/ports.js";
import { sum } from "../../../src/util/lists.js";
import { getProperty } from "../../../tools/sandbox/shared/objects.js";
import { coinItems } from "../../../tools/sandbox/systems/pf2e-inventory.js";
import { samples } from "../../support/samples.js";
import { DUCATS, installItemPiles, pilesCurrency, pilesItem } from "./item-piles.js";
import { enterWorld, failureOf, freshWallet, ItemSheet, net, Pf2eSheet, Sheet } from "./sheets.js";

const ARIA = "Actor.aria";

interface Purse {
  sheet: Sheet;
  /** How many of each coin the server has, read without the wallet. */
  counts(): number[];
}

interface Subject {
  /** The most valuable first. */
  worths: number[];
  enter(): void;
  fill(counts: number[]): Purse;
  wallet?(purse: Purse): Wallet;
  /** Another module chooses the coins, so a refund has only their worth. */
  choosesCoins?: boolean;
  inOneWrite?: boolean;
}

function fields(
  system: string,
  parent: string,
  coins: Record<string, number>,
  { choice = {}, scale = 1 } = {},
): Subject {
  const paths = Object.keys(coins).map((key) => `${parent}.${key}`);
  return {
    worths: Object.values(coins),
    inOneWrite: true,
    enter: () => enterWorld(system, { choice }),
    fill(counts) {
      const sheet = new Sheet(Object.fromEntries(paths.map((path, index) => [path, counts[index] / scale])));
      // By its digits, so that 0.30000000000000004 is not taken for a whole number of hundredths.
      const read = (path: string) => Number(`${getProperty(sheet.server, path)}e${Math.log10(scale)}`);
      return { sheet, counts: () => paths.map(read) };
    },
  };
}

const countWhere = (sheet: Sheet, isCoin: (item: any) => boolean, path = "system.quantity") =>
  sum(sheet.server.items.filter(isCoin).map((item: any) => getProperty(item, path)));

function pf2e(names: "new" | "old"): Subject {
  const keys = ["pp", "gp", "sp", "cp"];
  return {
    worths: [1000, 100, 10, 1],
    enter: () => enterWorld("pf2e"),
    fill([pp, gp, sp, cp]) {
      const sheet = Object.assign(new Pf2eSheet({ items: coinItems({ pp, gp, sp, cp }) }), { names });
      return { sheet, counts: () => keys.map((key) => countWhere(sheet, ({ system }) => key in system.price.value)) };
    },
  };
}

const wfrp4e: Subject = {
  worths: [240, 12, 1],
  enter: () => enterWorld("wfrp4e"),
  fill(counts) {
    // Each kind is in two stacks, or none, under a name of the player's own.
    const items = this.worths.flatMap((value, index) =>
      [Math.floor(counts[index] / 2), Math.ceil(counts[index] / 2)].filter(Boolean).map((count, half) => ({
        _id: `${value}-${half}`,
        name: "Loose change",
        type: "money",
        system: { coinValue: { value }, quantity: { value: count } },
      })),
    );
    const sheet = new ItemSheet({ items });
    const countOf = (worth: number) =>
      countWhere(
        sheet,
        ({ type, system }) => type === "money" && system.coinValue.value === worth,
        "system.quantity.value",
      );
    return { sheet, counts: () => this.worths.map(countOf) };
  },
};

const choosing = (source: string, fields: object[] = []) => ({ format: 1, source, fields, keepsDecimals: false });

const pilesItems: Subject = {
  worths: [100, 10, 1],
  choosesCoins: true,
  enter() {
    enterWorld("homebrew", { choice: choosing("itemPiles") });
    installItemPiles(DUCATS);
  },
  fill([ducats, thalers, heller]) {
    const items = [pilesItem("Ducat", ducats), pilesItem("Thaler", thalers)].filter(({ system }) => system.quantity);
    const sheet = new ItemSheet({ items, system: { heller } });
    const countOf = (coin: string) => countWhere(sheet, ({ name }) => name === coin);
    return { sheet, counts: () => [countOf("Ducat"), countOf("Thaler"), sheet.server.system.heller] };
  },
};

const pilesFields: Subject = {
  ...fields("homebrew", "system.wealth", { value: 1 }),
  enter() {
    enterWorld("homebrew", { choice: choosing("itemPiles") });
    installItemPiles([pilesCurrency("Eurobucks", "{#}€$", 1, "system.wealth.value")]);
  },
};

/** The sheet stands in for the world's settings, so that its writes can go wrong in the same ways. */
const chips: Subject = {
  worths: [1],
  inOneWrite: true,
  enter: () => enterWorld("homebrew"),
  fill([count]) {
    const sheet = new Sheet({ shard: { format: 1, stacks: [{ holder: ARIA, chips: count, receipts: [] }] } });
    return { sheet, counts: () => [sheet.server.shard.stacks[0].chips] };
  },
  wallet: ({ sheet }) =>
    new ChipWallet(
      { read: () => sheet._source.shard, write: (_, shard) => sheet.update({ shard }), watch() {} },
      () => 0,
    ),
};

const VAULT = { galleons: 493, sickles: 29, knuts: 1 };
const named = Object.entries(VAULT).map(([label, worth]) => ({
  path: `system.vault.${label}`,
  label,
  worth,
  spoken: true,
}));

const SUBJECTS: Record<string, Subject> = {
  a5e: fields("a5e", "system.currency", { pp: 1000, gp: 100, sp: 10, cp: 1 }),
  crucible: fields("crucible", "system", { currency: 1 }),
  daggerheart: fields("daggerheart", "system.gold", { chests: 1000, bags: 100, handfuls: 10, coins: 1 }),
  dcc: fields("dcc", "system.currency", { pp: 10_000, ep: 1000, gp: 100, sp: 10, cp: 1 }),
  dnd5e: fields("dnd5e", "system.currency", { pp: 1000, gp: 100, ep: 50, sp: 10, cp: 1 }),
  dragonbane: fields("dragonbane", "system.currency", { gc: 100, sc: 10, cc: 1 }),
  "forbidden-lands": fields("forbidden-lands", "system.currency", {
    "gold.value": 100,
    "silver.value": 10,
    "copper.value": 1,
  }),
  pf1: fields("pf1", "system.currency", { pp: 1000, gp: 100, sp: 10, cp: 1 }),
  pf2e: pf2e("new"),
  "pf2e with the old names": pf2e("old"),
  sfrpg: fields("sfrpg", "system.currency", { credit: 1 }),
  shadowdark: fields("shadowdark", "system.coins", { gp: 100, sp: 10, cp: 1 }),
  swade: fields("swade", "system.details", { currency: 1 }, { scale: 100 }),
  tormenta20: fields("tormenta20", "system.dinheiro", { to: 100, tp: 10, tc: 1 }),
  wfrp4e,
  "fields that a GM named": fields("homebrew", "system.vault", VAULT, { choice: choosing("fields", named) }),
  "Item Piles' items": pilesItems,
  "Item Piles' fields": pilesFields,
  chips,
};

describe.each(Object.entries(SUBJECTS))("the wallet for %s", (_name, subject) => {
  const { worths, wallet: walletOf = freshWallet } = subject;
  const valueIn = (purse: Purse) => sum(purse.counts().map((count, index) => count * worths[index]));
  const standing = (purse: Purse) => {
    const wallet = walletOf(purse);
    return [valueIn(purse), wallet.balance(ARIA), wallet.received(ARIA, "match-1"), wallet.doubt?.(ARIA)];
  };
  const settled = (start: number, moved: number) => [start + moved, start + moved, moved, undefined];
  /** Only the largest coin, so that a small payment needs change. */
  const largeCoins = worths.map((_, index) => (index === 0 ? 50 : 0));
  const start = 50 * worths[0];
  const open = () => {
    subject.enter();
    return subject.fill(largeCoins);
  };

  it("changes any purse by exactly the amount, once, or refuses and writes nothing", async () => {
    subject.enter();
    const counts = fc.array(fc.oneof(fc.nat(2), fc.nat(3000)), { minLength: worths.length, maxLength: worths.length });
    await fc.assert(
      fc.asyncProperty(counts, fc.integer({ min: -5000, max: 5000 }), async (held, change) => {
        const purse = subject.fill(held);
        const before = valueIn(purse);
        const moved = before + change < 0 ? 0 : change;
        const writes = [];
        for (const wallet of [walletOf(purse), walletOf(purse)]) {
          const failure = await failureOf(wallet.settle(net(change)));
          expect(failure).toEqual(moved === change ? undefined : expect.stringContaining("cannot pay"));
          expect(standing(purse)).toEqual(settled(before, moved));
          writes.push(purse.sheet.writes.length);
        }
        expect(writes[1]).toBe(writes[0]);
        if (moved === 0 || subject.inOneWrite) expect(writes[0]).toBe(moved === 0 ? 0 : 1);
        for (const count of purse.counts()) expect(String(count)).toMatch(/^\d+$/);
      }),
      { numRuns: samples(30, 300) },
    );
  });

  it("follows a net up and down, and a refund leaves the purse as it was", async () => {
    const purse = open();
    const wallet = walletOf(purse);
    for (const target of [-7, 0, -50, 1234, -start, 0]) {
      expect(await failureOf(wallet.settle(net(target)))).toBeUndefined();
      expect(standing(purse)).toEqual(settled(start, target));
      if (target === 0 && !subject.choosesCoins) expect(purse.counts()).toEqual(largeCoins);
    }
  });

  it("can take at once what it has just paid in, and keeps the two receipts apart", async () => {
    const purse = open();
    const wallet = walletOf(purse);
    const payments = [net(-7), { ...net(500), receipt: "match-2" }, { ...net(-start - 400), receipt: "match-3" }];
    const paying = (async () => {
      for (const payment of payments) await wallet.settle(payment);
    })();
    expect(await failureOf(paying)).toBeUndefined();
    expect([valueIn(purse), ...payments.map(({ receipt }) => wallet.received(ARIA, receipt))]).toEqual([
      93,
      -7,
      500,
      -start - 400,
    ]);
  });

  it.each([0, 1, 2, 3, 4])("pays exactly once, or says that it is in doubt, if write %i is refused", async (write) => {
    const purse = open();
    const wallet = walletOf(purse);
    purse.sheet.faults[write] = "refused";
    await failureOf(wallet.settle(net(-7)));
    purse.sheet.faults = {};
    if (wallet.doubt?.(ARIA)) {
      expect(await failureOf(wallet.settle(net(-7)))).toMatch("must say whether it was made");
      await wallet.resolve!(ARIA, valueIn(purse) - start);
    }
    expect(await failureOf(wallet.settle(net(-7)))).toBeUndefined();
    expect(standing(purse)).toEqual(settled(start, -7));
  });
});
