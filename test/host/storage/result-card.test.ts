import { describe, expect, test, vi } from "vitest";
import { CALL, lastCall, move } from "../../support/world/play.js";

describe.each(["gm", "assistant"])("when the %s carries on just after a game", (heir) => {
  test("a result card that was deleted stays deleted", async () => {
    const { world, gm, bob, id } = await lastCall();
    await move(bob, id, CALL);
    await world.pass(1000);
    expect(world.chat.results.splice(0)).toHaveLength(1);
    gm.close();
    await world.join(heir);
    await world.pass(60_000);
    expect(world.hosting).toHaveLength(1);
    expect(world.chat.results).toEqual([]);
  });

  test("so does one that an earlier version noted on its table", async () => {
    const { world, gm, bob, id } = await lastCall();
    await move(bob, id, CALL);
    await world.pass(1000);
    world.chat.results.splice(0);
    gm.close();
    const slot = world.server.read("table0");
    world.server.put("table0", { ...slot, table: { ...slot.table, resultPosted: slot.table.matchId } });
    world.server.put("resultsPosted", null);
    await world.join(heir);
    await world.pass(60_000);
    expect([world.hosting.length, world.chat.results]).toEqual([1, []]);
  });

  test("a result card that never reached chat is posted", async () => {
    const { world, gm, bob, id } = await lastCall();
    vi.spyOn(world.chat, "result").mockReturnValueOnce(new Promise(() => {}));
    await move(bob, id, CALL);
    await world.pass(1000);
    expect([world.table(id).settled, world.chat.results]).toEqual([true, []]);
    gm.close();
    await world.join(heir);
    await world.pass(60_000);
    expect(world.chat.results).toHaveLength(1);
  });
});

test("a game's end writes its table twice: with the result, and once it is paid out", async () => {
  const { world, bob, id } = await lastCall();
  world.server.writes.splice(0);
  await move(bob, id, CALL);
  await world.pass(1000);
  const tables = world.server.writes.flatMap(({ value }) => value.table ?? []);
  expect(tables.map(({ settled }) => settled)).toEqual([false, true]);
});
