import { beforeEach, describe, expect, it } from "vitest";
import { enterWorld, failureOf, freshWallet, net, Sheet } from "./sheets.js";

describe("on dnd5e", () => {
  const purse = (coins: object) => ({ system: { currency: { pp: 0, gp: 0, ep: 0, sp: 0, cp: 0, ...coins } } });
  beforeEach(() => enterWorld("dnd5e"));

  it("writes only the coins that change", async () => {
    const sheet = new Sheet(purse({ pp: 1, gp: 1 }));
    await freshWallet().settle(net(-2));
    expect(sheet.writes[0].system).toEqual({ currency: { gp: 0, sp: 9, cp: 8 } });
  });

  it("counts a blank field as none, and leaves a fraction of a coin on the sheet", async () => {
    const sheet = new Sheet(purse({ gp: 2.5, sp: null }));
    expect(freshWallet().balance(sheet.uuid)).toBe(200);
    await freshWallet().settle(net(-110));
    expect(sheet.server.system.currency).toMatchObject({ gp: 0.5, sp: 9 });
  });

  it("does not take the receipts of the actor that a token or a duplicate was made from", async () => {
    const base = new Sheet(purse({ gp: 5 }));
    await freshWallet().settle(net(-100));
    const token = new Sheet(base.server, "Scene.a.Token.b.Actor.aria");
    expect(freshWallet().received(token.uuid, "match-1")).toBe(0);
    await freshWallet().settle(net(-100, token.uuid));
    expect([base, token].map(({ server }) => server.system.currency.gp)).toEqual([4, 3]);
  });

  it("takes two payments that are asked for at once one after the other", async () => {
    const [sheet, wallet] = [new Sheet(purse({ gp: 5 })), freshWallet()];
    await Promise.all([wallet.settle(net(-100)), wallet.settle({ ...net(-200), receipt: "match-2" })]);
    expect([wallet.balance(sheet.uuid), wallet.received(sheet.uuid, "match-1")]).toEqual([200, -100]);
  });

  it.each([
    [purse({ gp: 1 }), "Aria has 1 gp and cannot pay 2 gp 5 sp."],
    [{ system: {} }, "Aria has no field system.currency.pp."],
    [purse({ gp: "nine" }), "system.currency.gp is not a number on the sheet of Aria."],
    [purse({ gp: "1,000" }), "system.currency.gp is not a number on the sheet of Aria."],
    [purse({ gp: 9, cp: -1 }), "system.currency.cp is below zero on the sheet of Aria."],
    [{ ...purse({ gp: 9 }), "flags.tavern-gambit.account": '{"format":2}' }, "written by a newer Tavern Gambit"],
  ])("names the cause when it cannot pay: %#", async (data, reason) => {
    const sheet = new Sheet(data);
    expect(await failureOf(freshWallet().settle(net(-250)))).toMatch(reason);
    expect(sheet.writes).toEqual([]);
  });

  it("reads numbers that are kept as text, and writes them back as text", async () => {
    const sheet = new Sheet(purse({ gp: " 3 ", sp: "" }));
    await freshWallet().settle(net(-50));
    expect(sheet.server.system.currency).toMatchObject({ gp: "2", sp: "5", cp: 0 });
  });

  it("judges a write by the whole purse when another module changes its coins up", async () => {
    const [sheet, wallet] = [new Sheet(purse({ sp: 5 })), freshWallet()];
    sheet.faults[0] = ({ system }) => Object.assign(system.currency, { gp: 1, sp: system.currency.sp - 10 });
    await wallet.settle(net(70));
    await wallet.settle(net(70));
    expect([wallet.balance(sheet.uuid), wallet.received(sheet.uuid, "match-1")]).toEqual([120, 70]);
  });

  it("does not make up for coin that its owner spends during the write", async () => {
    const [sheet, wallet] = [new Sheet(purse({ gp: 5 })), freshWallet()];
    sheet.faults[0] = () => (sheet._source.system.currency.gp = 1);
    await wallet.settle(net(7));
    expect([wallet.balance(sheet.uuid), wallet.received(sheet.uuid, "match-1")]).toEqual([107, 7]);
  });

  it.each([
    ["a refund", net(0)],
    ["an undo", { ...net(2), receipt: "undo-match-1", reverses: "match-1" }],
  ])("%s returns the very coins, or their worth once the change is spent", async (_, back) => {
    for (const [spent, expected] of [
      [{}, { pp: 1, gp: 0, sp: 0, cp: 0 }],
      [{ gp: 0 }, { pp: 0, gp: 0, sp: 9, cp: 10 }],
    ]) {
      const sheet = new Sheet(purse({ pp: 1 }));
      await freshWallet().settle(net(-2));
      Object.assign(sheet._source.system.currency, spent);
      await freshWallet().settle(back);
      expect(sheet._source.system.currency).toMatchObject(expected!);
    }
  });

  it("names an actor that is gone", () => {
    new Sheet(purse({})).remove();
    expect(() => freshWallet().balance("Actor.aria")).toThrow("no actor or token at Actor.aria");
  });

  describe.each([
    ["refused", "refused", "Refused"],
    ["cancelled", "cancelled", "not saved"],
    ["lost", "lost", "did not answer"],
    ["stripped of its coin", (changes: any) => delete changes.system, "not saved"],
    ["stripped of one coin", (changes: any) => delete changes.system.currency.sp, "not saved"],
  ] as const)("after a write that was %s", (_name, fault, reason) => {
    it.each([-150, 0, 7])("the purse can still be brought to a net of %i", async (target) => {
      const [sheet, wallet] = [new Sheet(purse({ gp: 5 })), freshWallet()];
      sheet.faults[0] = fault;
      expect(await failureOf(wallet.settle(net(-150)))).toMatch(reason);
      await wallet.settle(net(target));
      sheet.reload();
      expect([wallet.balance(sheet.uuid), wallet.received(sheet.uuid, "match-1")]).toEqual([500 + target, target]);
    });
  });

  it("has nothing to refund when every write is cancelled", async () => {
    const [sheet, wallet] = [new Sheet(purse({ gp: 5 })), freshWallet()];
    sheet.faults = ["cancelled", "cancelled"];
    expect(await failureOf(wallet.settle(net(-100)))).toMatch("not saved");
    expect(await failureOf(wallet.settle(net(0)))).toBeUndefined();
  });

  it("writes the receipt again when a hook let only the coin through", async () => {
    const sheet = new Sheet(purse({ gp: 5 }));
    sheet.faults[0] = (changes) => delete changes.flags;
    await freshWallet().settle(net(-100));
    await freshWallet().settle(net(-100));
    expect(sheet.server.system.currency.gp).toBe(4);
  });
});
