import fc from "fast-check";
import { expect, test } from "vitest";
import { BUILT_IN_GAMES } from "../../src/games/index.js";
import { FORMAT } from "../../src/table/storage/keys.js";
import { chipShardKey } from "../../src/table/ledger/chip-wallet.js";
import { range } from "../../src/util/lists.js";
import { gains, keyOf, reopen, savedWorld, type SavedWorld } from "../fixtures/saved-world.js";
import type { SimulatedUsers } from "../soak/simulated-users.js";
import { ask, openTable, send } from "../support/world/play.js";
import type { Key } from "../support/world/server.js";
import type { Tab } from "../support/world/tab.js";
import { damaged, damageTo, runs } from "./damage.js";

const SAVED = savedWorld();
const LIARS = keyOf(SAVED, "liars-dice");
const SHARD = chipShardKey("Actor.ann");
const CUP_TABLE = Object.values(SAVED.stored).find(({ table }) => table?.fixture).table.id;

const withStored = (key: Key, value: unknown): SavedWorld => ({ ...SAVED, stored: { ...SAVED.stored, [key]: value } });
const salvage = (gm: Tab, key: Key) => send(gm, { type: "salvage", slot: Number(key.replace("table", "")) });

/** Only the host's own timers can finish a game between NPCs. */
async function expectOtherTablesToGoOn({ world }: SimulatedUsers, gm: Tab): Promise<void> {
  const id = await openTable(gm, { seats: ["Imp", "Elf"], options: { dice: 1 } });
  await world.time.until(() => gm.client.find(id)!.settled);
}

/** What a refund of this table gives back to Ann, Bob, Cat and the ogre. */
function stakesAt(key: Key): number[] {
  const { match, seats, sideshow } = SAVED.stored[key].table;
  const paidBy = (user: string) => 0 - match.net[seats.findIndex((seat: any) => seat.user === user)];
  return [paidBy("ann"), paidBy("bob"), sideshow.bets[0]?.amount ?? 0, 0];
}

async function expectRefund({ world }: SimulatedUsers, key: Key, refund: () => Promise<string>): Promise<void> {
  const before = gains(world);
  expect([await refund(), await refund()]).toEqual(["ok", "Stale"]);
  expect(gains(world).map((gain, index) => gain - before[index]!)).toEqual(stakesAt(key));
}

test.each([...BUILT_IN_GAMES.map(({ id }) => id), CUP_TABLE])("any damage to the board of %s can be refunded", (id) => {
  const key = keyOf(SAVED, id);
  return fc.assert(
    fc.asyncProperty(damageTo(SAVED.stored[key], ["table", "match", "board"]), (value) =>
      reopen(withStored(key, value), async (room, gm) => {
        const isWreck = gm.client.unreadableTables.length > 0;
        const refund = () => (isWreck ? salvage(gm, key) : ask(gm, "end", id, { ending: "refund" }));
        // Nothing has been paid at the tournament's table, so its wreck holds nothing.
        if (!isWreck || id !== CUP_TABLE) await expectRefund(room, key, refund);
        if (isWreck) expect(room.world.server.read(key)).toEqual(value);
        else expect(gm.client.find(id)!.settled).toBe(true);
        await expectOtherTablesToGoOn(room, gm);
      }),
    ),
    runs(7),
  );
});

test.each<Key>([LIARS, keyOf(SAVED, "gathering"), "ledger", "ledger0", SHARD, "host", "competition0", "competition1"])(
  "any damage to %s leaves the other tables playing",
  (key) =>
    fc.assert(
      fc.asyncProperty(damageTo(SAVED.stored[key]), (value) =>
        reopen(withStored(key, value), async (room, gm) => {
          const unreadableTables = gm.client.unreadableTables;
          await expectOtherTablesToGoOn(room, gm);
          expect(await ask(gm, "end", "fates-spiral", { ending: "playOut" })).toBe("ok");
          for (const { slot, stored } of unreadableTables)
            expect(room.world.server.read(`table${slot}`)).toEqual(stored);
        }),
      ),
      runs(4),
    ),
);

test.each<Key>([LIARS, "ledger", SHARD, "competition0"])("%s from a newer version is never written over", (key) => {
  const newer = { ...SAVED.stored[key], format: FORMAT + 1 };
  return reopen(withStored(key, newer), async (room, gm) => {
    await expectOtherTablesToGoOn(room, gm);
    await ask(gm, "deal", "gathering");
    await send(gm, { type: "compete", id: "next", competition: "league", action: { do: "week" } });
    expect([await salvage(gm, LIARS), room.world.server.read(key)]).toEqual(["Stale", newer]);
  });
});

test.each([
  ["a seat that does not exist to move", ["match", "board", "turn"], 99],
  ["a pot that nobody paid", ["match", "pot"], 5000],
  ["a game in play that is marked as paid out", ["settled"], true],
])("a table with %s is set aside", (_, path, value) =>
  reopen(withStored(LIARS, damaged(SAVED.stored[LIARS], ["table", ...path], value)), async (room, gm) => {
    await expectRefund(room, LIARS, () => salvage(gm, LIARS));
  }),
);

test("a table of an unknown shape keeps its receipts through later games", () => {
  const { matchId } = SAVED.stored[LIARS].table;
  return reopen(withStored(LIARS, { format: 2, bout: { key: matchId } }), async (_, gm) => {
    for (const index of range(16))
      await send(gm, { type: "lend", id: `l${index}`, user: "ann", money: "coin", amount: 1 });
    expect(gm.hostPorts.wallet("coin")!.received("Actor.ann", `${matchId}-ann`)).toBe(-25);
  });
});

test("damaged secrets hold up no other table, and their own can be refunded", () =>
  fc.assert(
    fc.asyncProperty(damageTo(SAVED.vault["liars-dice"]), (value) =>
      reopen({ ...SAVED, vault: { ...SAVED.vault, "liars-dice": value ?? null } }, async (room, gm) => {
        await expectRefund(room, LIARS, () => ask(gm, "end", "liars-dice", { ending: "refund" }));
        await expectOtherTablesToGoOn(room, gm);
      }),
    ),
    runs(7),
  ));
