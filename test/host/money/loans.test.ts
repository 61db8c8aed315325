import { describe, expect, test } from "vitest";
import { dues, HOURS_MS, kinds, lend, loan, onDue } from "../../support/world/ledger.js";
import { atEveryWrite, DEATHS, sendAndRecover } from "../../support/world/crashes.js";
import { connectedWorld, send } from "../../support/world/play.js";

async function lent() {
  const tabs = await connectedWorld();
  expect(await lend(tabs.gm, 300)).toBe("ok");
  return tabs;
}

test("a loan is made once however often it is asked for, and waits to be called in", async () => {
  const { world, gm } = await lent();
  await lend(gm, 300);
  await gm.reload();
  await lend(await world.untilHosted(), 300);
  await world.pass(HOURS_MS);
  expect([...world.coin("ann"), ...kinds(world), ...dues(world)]).toEqual([1300, "loan", "Annika -300 loan"]);
  expect([world.chat.announcements.length, world.timers]).toEqual([1, 0]);
});

test("a player without a sheet can borrow chips but not coin", async () => {
  const { world, gm } = await connectedWorld();
  expect([await lend(gm, 5, "cat"), await lend(gm, 5, "cat", "chips")]).toEqual(["NoPurse", "ok"]);
  expect(world.chips("cat")).toEqual([1005]);
});

test("a loan is called in once, and not lent again by a late repeat", async () => {
  const { world, gm } = await lent();
  const command = { type: "callIn", receipt: world.dues[0]!.receipt } as const;
  expect([await send(gm, command), await send(gm, command), await lend(gm, 300)]).toEqual(["ok", "Stale", "ok"]);
  expect([...world.coin("ann"), ...kinds(world), ...dues(world)]).toEqual([1000, "loan", "repayment"]);
});

test("a loan that cannot be repaid stands, with the reason", async () => {
  const { world, gm } = await lent();
  world.sheets.refuseUpdates("ann");
  expect(await onDue(gm, "callIn")).toBe("SheetRefused");
  world.sheets.set("ann", 299);
  expect([await onDue(gm, "callIn"), ...world.coin("ann")]).toEqual(["CannotCoverDebt", 299]);
  world.sheets.delete("ann");
  expect([await onDue(gm, "callIn"), ...dues(world)]).toEqual(["NoPurse", "Annika -300 loan"]);
});

test("a loan that is forgiven stays with the player", async () => {
  const { world, gm } = await lent();
  await onDue(gm, "writeOff");
  expect([...world.coin("ann"), ...kinds(world), ...dues(world)]).toEqual([1300, "loan", "writeOff"]);
});

test("a repayment that the ledger missed is not entered as forgiven", async () => {
  const { world, gm } = await lent();
  world.server.doom("refused", { key: "ledger" });
  expect(await onDue(gm, "callIn")).toBe("Failed");
  await onDue(gm, "writeOff");
  expect([...world.coin("ann"), ...kinds(world), ...dues(world)]).toEqual([1000, "loan", "repayment"]);
});

test("writing off a loan that never arrived leaves no debt", async () => {
  const { world, gm } = await connectedWorld();
  world.sheets.refuseUpdates("ann");
  await lend(gm, 300);
  expect(dues(world)).toEqual(["Annika -300 loan", "Annika 300 owed"]);
  await send(gm, { type: "writeOff", receipt: world.dues[1]!.receipt });
  expect([...world.coin("ann"), ...dues(world)]).toEqual([1000]);
});

test("a loan that failed is not made by the next host, from a stray copy of the command", async () => {
  const { world, gm } = await connectedWorld();
  const assistant = await world.join("assistant");
  const commands: object[] = [];
  const send = assistant.ports.socket.send;
  assistant.ports.socket.send = (payload: any, to) => {
    if (payload.note.kind === "command") commands.push(payload);
    send(payload, to);
  };
  world.server.doom("refused", { key: "ledger" });
  expect(await lend(assistant, 300)).toBe("Failed");
  await gm.reload();
  const host = await world.untilHosted();
  host.hearPayload({ ...commands[0], to: [host.user] }, "assistant");
  await world.pass(HOURS_MS);
  expect([...world.coin("ann"), ...kinds(world)]).toEqual([1000]);
});

test("a loan is not called in while its write-off may yet be stored", async () => {
  const { world, gm } = await lent();
  const { receipt } = world.dues[0]!;
  world.server.fate = ({ key }) => (key === "ledger" ? "late" : "saved");
  void gm.client.send({ type: "writeOff", receipt });
  await world.pass(1000);
  void gm.client.send({ type: "callIn", receipt });
  await world.pass(20_000);
  expect(world.coin("ann")).toEqual([1300]);
  world.server.release();
  await world.pass(HOURS_MS);
  expect([kinds(world).at(-1), ...world.coin("ann")]).toBeOneOf([
    ["writeOff", 1300],
    ["repayment", 1000],
  ]);
});

test("a loan whose entry lands after it was given up is paid", async () => {
  const { world, gm } = await connectedWorld();
  world.server.doom("late");
  await lend(gm, 300);
  world.server.release();
  await world.pass(60_000);
  expect([...world.coin("ann"), ...dues(world)]).toEqual([1300, "Annika -300 loan"]);
});

describe.each([...DEATHS, "refused"] as const)("with any one write %s", (fate) => {
  test("a loan is made in full or not at all, and a repeat makes it once", () =>
    atEveryWrite(3, async (nth) => {
      const { world, gm } = await connectedWorld();
      world.server.doom(fate, { nth });
      const heir = await sendAndRecover(gm, loan(300));
      await world.pass(60_000);
      expect(world.coin("ann")).toEqual([1000 + 300 * world.entries.length]);
      await lend(heir, 300);
      expect([...world.coin("ann"), ...kinds(world), ...dues(world)]).toEqual([1300, "loan", "Annika -300 loan"]);
      return !gm.alive || gm.warnings.length > 0;
    }));

  test("calling a loan in again takes it once", () =>
    atEveryWrite(2, async (nth) => {
      const { world, gm } = await lent();
      const command = { type: "callIn", receipt: world.dues[0]!.receipt } as const;
      let writes = 0;
      world.server.fate = () => (++writes === nth ? fate : "saved");
      await send(await sendAndRecover(gm, command), command);
      expect([...world.coin("ann"), ...kinds(world), ...dues(world)]).toEqual([1000, "loan", "repayment"]);
      return writes >= nth;
    }));
});
