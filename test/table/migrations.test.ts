import { expect, test } from "vitest";
import { ChipWallet } from "../../src/table/ledger/chip-wallet.js";
import { recordedCoinage } from "../../src/table/ledger/coinages.js";
import { FORMAT, FORMAT_1_COINAGE } from "../../src/table/storage/keys.js";
import { migrate, MIGRATIONS } from "../../src/table/storage/migrations.js";
import { reopen, savedWorld } from "../fixtures/saved-world.js";
import { COINAGES } from "../soak/coins.js";
import { send } from "../support/world/play.js";

const line = (receipt: string, net: number) => ({ name: "Ann", user: "ann", holder: "Actor.ann", receipt, net });
const entry = (id: string, kind: string, ...lines: object[]) => ({ id, kind, money: "coin", time: 0, lines });

test("every kind of value has one step for each format", () => {
  expect(Object.values(MIGRATIONS).map((steps) => steps.length)).toEqual(Object.keys(MIGRATIONS).map(() => FORMAT - 1));
});

test("format 1 write-offs and salvaged stakes become their effect on the sheet", () => {
  const entries = [
    entry("off-a", "writeOff", line("repaid-a", -100)),
    entry("off-b", "writeOff", line("match-ann", -50)),
    entry("wreck-c", "refund", line("c-ann", 25)),
    entry("d", "refund", line("d-0", 25)),
  ];
  const page: any = migrate({ format: 1, entries }, MIGRATIONS.ledgerPage);
  expect(page.entries.map(({ lines: [{ net, amount }] }: any) => [net, amount])).toEqual([
    [0, -100],
    [50, -50],
    [0, 25],
    [25, undefined],
  ]);
  expect(page).toMatchObject({ format: 2, entries: entries.map(() => ({ coinage: FORMAT_1_COINAGE })) });
});

test("format 1 chips keep their receipts, so that a payment is not made again", () => {
  const receipts = [
    { id: "match-ann", net: -25, writes: 2 },
    { id: "match-bet 1", net: 5 },
  ];
  const shard = { format: 1, revision: 3, stacks: [{ holder: "Actor.ann", chips: 980, receipts }] };
  const wallet = new ChipWallet({ read: () => shard, write: () => Promise.reject(), watch() {} }, () => 1000);
  const received = receipts.map(({ id }) => wallet.received("Actor.ann", id));
  expect([wallet.balance("Actor.ann"), received]).toEqual([980, [-25, 5]]);
});

test.each([{ format: FORMAT + 1, table: {} }, { format: 1, table: 7 }, "text"])("%j is left as it is", (stored) => {
  expect(migrate(stored, MIGRATIONS.table)).toEqual(stored);
});

test("a format 1 world keeps the coinage that it was upgraded in", () =>
  reopen(savedWorld(), async (room, gm) => {
    const { world, usualCoin } = room;
    const played = world.entries.find(({ kind, money }) => kind === "game" && money === "coin")!;
    room.coin = "revalued";
    expect(recordedCoinage(gm.ports.store, played.coinage)).toEqual(COINAGES[usualCoin]);
    expect(await send(gm, { type: "undo", entry: played.id })).toBe("CoinChanged");
    room.coin = usualCoin;
    expect(await send(gm, { type: "undo", entry: played.id })).toBe("ok");
  }));
