import { BOOKIE, CLAIM, PASS, RAISE, TAX } from "../../support/world/scripted-game.js";
import { describe, expect, test } from "vitest";
import { annHasWon, COIN, dues, HOURS_MS, kinds, lend, onDue } from "../../support/world/ledger.js";
import { ask, connectedWorld, leave, move, names, openTable, playOut, send } from "../../support/world/play.js";
import type { Tab } from "../../support/world/tab.js";

const UNPAID = "TAVERN.Warning.Unpaid";

test.each([
  ["coin", 2],
  ["chips", 1],
] as const)("a win of %s in mid-match takes %i writes of the table, as only a sheet can go", async (money, count) => {
  const { world, gm, ann } = await connectedWorld();
  const id = await openTable(gm, { ...BOOKIE, money });
  const purse = () => (money === "coin" ? world.coin("ann") : world.chips("ann"))[0]!;
  const before = purse();
  world.server.writes.splice(0);
  await move(ann, id, CLAIM);
  expect(world.server.writes.filter(({ key }) => key.startsWith("table"))).toHaveLength(count);
  expect(purse()).toBeGreaterThan(before);
});

describe("an actor that is deleted", () => {
  test("before the deal stops it, costs nobody anything, and can be unseated", async () => {
    const { world, gm } = await connectedWorld();
    const id = await openTable(gm, { ...COIN, seats: ["ann", "bob", "Meg"], deal: false });
    world.sheets.delete("bob");
    expect([await ask(gm, "deal", id), ...world.coin("ann")]).toEqual(["NoPurse", 1000]);
    expect([await leave(gm, id, "bob"), await ask(gm, "deal", id), ...dues(world)]).toEqual(["ok", "ok"]);
  });

  test("while losing has paid already, and owes nothing", async () => {
    const { world } = await annHasWon(({ sheets }) => sheets.delete("bob"));
    expect([...world.coin("ann"), ...dues(world), ...world.warnings, world.timers]).toEqual([1100, 0]);
  });

  test("while winning is owed the pot, and is paid once if it comes back", async () => {
    let restore = () => {};
    const { world, gm, id } = await annHasWon(({ sheets }) => (restore = sheets.delete("ann")));
    await world.pass(HOURS_MS);
    expect([...dues(world), ...world.warnings, world.timers]).toEqual(["Annika 200 owed", UNPAID, 0]);
    expect([world.chat.unpaid, await ask(gm, "remove", id)]).toEqual([[["Annika"]], "ok"]);
    restore();
    await gm.reload();
    await world.pass(HOURS_MS);
    expect([...world.coin("ann", "bob"), ...dues(world)]).toEqual([1100, 900]);
  });

  test("is not owed what it was paid in mid-match", async () => {
    const { world, gm, ann } = await connectedWorld();
    const id = await openTable(gm, BOOKIE);
    await move(ann, id, CLAIM);
    world.sheets.delete("ann");
    await ask(gm, "end", id, { ending: "leader" });
    expect(dues(world)).toEqual(["Annika 200 owed"]);
  });

  test("at a table that is not removed is reported once, and keeps no timer running", async () => {
    const { world, gm, ann, bob } = await connectedWorld();
    const id = await openTable(gm, BOOKIE);
    world.sheets.delete("ann");
    expect([await move(ann, id, CLAIM), await move(bob, id, PASS)]).toEqual(["ok", "ok"]);
    await world.pass(HOURS_MS);
    expect([...world.warnings, world.timers]).toEqual([UNPAID, 0]);
  });

  test("after the game is left out of the next", async () => {
    const { world, gm, id } = await annHasWon();
    world.sheets.delete("ann");
    await ask(gm, "regather", id);
    expect([...names(world, id), ...dues(world), ...world.warnings]).toEqual(["Bobbin"]);
  });
});

describe("a sheet that refuses updates", () => {
  async function annRefuses(seats = ["ann", "bob"], actor = "ann") {
    const tabs = await connectedWorld();
    const id = await openTable(tabs.gm, { ...BOOKIE, seats });
    tabs.world.sheets.refuseUpdates(actor);
    return { ...tabs, id };
  }

  test("has its player's paid move refused, but not a free one", async () => {
    const { world, ann, id } = await annRefuses();
    expect([await move(ann, id, RAISE), await move(ann, id, PASS)]).toEqual(["CannotPay", "ok"]);
    expect([world.table(id).match!.pot, ...world.coin("ann")]).toEqual([200, 900]);
  });

  test("does not stop another's move, and cannot spend what it owes", async () => {
    const { world, gm, ann, bob, id } = await annRefuses(["bob", "ann"]);
    world.sheets.set("ann", 45);
    expect([await move(bob, id, TAX), await move(ann, id, RAISE)]).toEqual(["ok", "UnknownMove"]);
    await ask(gm, "end", id, { ending: "leader" });
    expect([...world.coin("ann", "bob"), ...dues(world)]).toEqual([45, 1120, "Annika -20 owed"]);
  });

  test("does not stop its NPC from playing", async () => {
    const { world, id } = await annRefuses(["Actor.ogre", "bob"], "ogre");
    await playOut(world, id);
    expect([...world.coin("ogre", "bob"), ...dues(world)]).toEqual([900, 1000, "Ogre 100 owed"]);
    expect(world.warnings).toEqual([UNPAID]);
  });

  test("is paid what it is owed once, even after many other payments", async () => {
    const { world, gm, id } = await annHasWon(({ sheets }) => sheets.refuseUpdates("ann"));
    await ask(gm, "remove", id);
    await world.pass(HOURS_MS);
    world.server.release();
    for (let game = 0; game < 10; game++) await ask(gm, "end", await openTable(gm, COIN), { ending: "refund" });
    await onDue(gm, "callIn");
    expect([...world.coin("ann", "bob"), ...dues(world)]).toEqual([1100, 900]);
  });

  test("is not handed back a live stake for a due that its seat left behind", async () => {
    const { world, gm, ann } = await connectedWorld();
    const id = await openTable(gm, { ...COIN, deal: false });
    world.server.doom("refused", { key: "Actor.bob" });
    world.server.doom("refused", { key: "Actor.ann", nth: 2 });
    await ask(gm, "deal", id);
    world.sheets.refuseUpdates("ann");
    world.server.refuse("table");
    expect([await leave(ann, id), ...dues(world)]).toEqual(["Failed", "Annika 100 owed"]);
    world.server.release();
    await ask(gm, "deal", id);
    await world.pass(HOURS_MS);
    expect([...world.coin("ann", "bob"), ...dues(world)]).toEqual([900, 900]);
  });
});

describe.each([true, false])("a payment in doubt (made: %s)", (wasMade) => {
  const answerNow = ({ world }: Tab) => {
    const doubt = world.sheets.read("ann").doubt?.id ?? "none";
    return { type: "resolve", money: "coin", holder: "Actor.ann", doubt, wasMade } as const;
  };
  const resolve = (gm: Tab) => send(gm, answerNow(gm));

  test("is not settled by a repeat of the answer about an earlier one", async () => {
    const { world, gm } = await annHasWon(({ sheets }) => sheets.falter("ann", { coinMoves: wasMade }));
    const answer = answerNow(gm);
    await send(gm, answer);
    world.sheets.falter("ann", { coinMoves: !wasMade });
    await lend(gm, 300);
    expect(await send(gm, answer)).toBe("Stale");
    await send(gm, { ...answerNow(gm), wasMade: !wasMade });
    expect(world.coin("ann")).toEqual([1400]);
  });

  test("of winnings waits for the GM's word, and then is paid once", async () => {
    const { world, gm, entry } = await annHasWon(({ sheets }) => sheets.falter("ann", { coinMoves: wasMade }));
    await world.pass(HOURS_MS);
    expect([...world.coin("ann"), world.timers]).toEqual([wasMade ? 1100 : 900, 0]);
    const tries = [await send(gm, { type: "undo", entry }), await onDue(gm, "writeOff"), await onDue(gm, "callIn")];
    expect(tries).toEqual(["InDoubt", "InDoubt", "InDoubt"]);
    expect([await resolve(gm), await resolve(gm)]).toEqual(["ok", "Stale"]);
    expect([...world.coin("ann", "bob"), ...dues(world)]).toEqual([1100, 900]);
  });

  test("of a stake stops the deal, and is put right on the GM's word", async () => {
    const { world, gm } = await connectedWorld();
    const id = await openTable(gm, { ...COIN, deal: false });
    world.sheets.falter("ann", { coinMoves: wasMade });
    expect(await ask(gm, "deal", id)).toBe("CannotPay");
    await world.pass(HOURS_MS);
    expect(world.timers).toBe(0);
    await resolve(gm);
    expect(world.coin("ann", "bob")).toEqual([1000, 1000]);
  });

  test("of a repayment closes the loan only if it was made", async () => {
    const { world, gm } = await connectedWorld();
    await lend(gm, 300);
    world.sheets.falter("ann", { coinMoves: wasMade });
    await onDue(gm, "callIn");
    await resolve(gm);
    expect([...world.coin("ann"), ...kinds(world), ...dues(world)]).toEqual(
      wasMade ? [1000, "loan", "repayment"] : [1300, "loan", "Annika -300 loan"],
    );
  });
});
