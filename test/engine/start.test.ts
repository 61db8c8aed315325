import { describe, expect, it } from "vitest";
import { net, start, view } from "../../src/core.js";
import { GAMES } from "../support/games.js";
import { inEnglish } from "../support/language.js";
import { expectRefusal } from "../support/results.js";
import { started } from "../support/script.js";

describe.each(GAMES)("starting $id", ({ id, pot, seats: { min: minSeats, max: maxSeats } }) => {
  const startWith = (changes: object) => start({ game: id, seats: 2, stake: 10, ...changes });

  it("takes every seat's stake into the pot, if there is one", () => {
    const paid = pot ? 7 : 0;
    const match = started(id, { seats: 3, stake: 7, purses: [7, 100, 8] });
    expect(net(match)).toEqual([0 - paid, 0 - paid, 0 - paid]);
    expect(view(match, "onlooker")).toMatchObject({
      pot: 3 * paid,
      house: 0,
      purses: [7 - paid, 100 - paid, 8 - paid],
    });
  });

  it("allows a stake of 0, even from empty purses", () => {
    const match = started(id, { stake: 0, purses: [0, 0] });
    expect(view(match, "onlooker")).toMatchObject({ pot: 0, net: [0, 0], purses: [0, 0] });
  });

  it("sets no limit on a seat without a purse", () => {
    expect(view(started(id, { stake: 1_000_000 }), 0).purses).toEqual([null, null]);
    expect(view(started(id, { purses: [null, 15] }), 0).purses).toEqual([null, pot ? 5 : 15]);
  });

  it("refuses a purse that is one coin short, and says whose", () => {
    const refusal = expectRefusal(startWith({ seats: 3, purses: [10, 9, 10] }), "TAVERN.Refused.CannotCoverStake");
    expect(refusal.args).toEqual({ seat: 1, purseCoin: 9, coin: 10 });
  });

  it("stores minus zero as zero, which JSON can hold", () => {
    expect(started(id, { stake: -0, purses: [-0, 0] })).toStrictEqual(started(id, { stake: 0, purses: [0, 0] }));
  });

  it.each([minSeats - 1, 0, -2, maxSeats + 1, 2.5, NaN, "2", null, undefined])("refuses %s seats", (seats) => {
    expectRefusal(startWith({ seats }), "TAVERN.Refused.SeatCount");
  });

  it.each([-1, 0.5, NaN, Infinity, 2 ** 53, "10", null, undefined])("refuses a stake of %s", (stake) => {
    expectRefusal(startWith({ stake }), "TAVERN.Refused.Stake");
  });

  it.each([[[]], [[10]], [[10, 10, 10]], [[10, -1]], [[10, 10.5]], [[10, "10"]], [[10, NaN]], [10], ["10"]])(
    "refuses the purses %j",
    (purses) => void expectRefusal(startWith({ purses }), "TAVERN.Refused.Purses"),
  );

  it.each([[null], [[]], ["all"], [1]])("refuses the options %j", (options) => {
    expectRefusal(startWith({ options }), "TAVERN.Refused.Options");
  });

  it.each(["nonesuch", "constructor", "__proto__"])("refuses an option called %s", (option) => {
    const refusal = expectRefusal(startWith({ options: { [option]: true } }), "TAVERN.Refused.OptionUnknown");
    expect(inEnglish(refusal)).toContain(option);
  });
});

describe("start", () => {
  it.each(["fates-spiral", "liars-dice"])("seats 2 to 12 at %s", (game) => {
    expect(net(started(game, { seats: 2 }))).toHaveLength(2);
    expect(net(started(game, { seats: 12 }))).toHaveLength(12);
    const refusal = expectRefusal(start({ game, seats: 13, stake: 0 }), "TAVERN.Refused.SeatCount");
    expect(refusal.args).toEqual({ min: 2, max: 12 });
  });

  it.each([[undefined], [null], ["liars-dice"], [[]], [3]])("refuses the setup %j", (setup: any) => {
    expectRefusal(start(setup), "TAVERN.Refused.Setup");
  });

  it.each(["poker", "", "constructor", undefined])("refuses the game %j and lists the real ones", (game: any) => {
    const text = inEnglish(expectRefusal(start({ game, seats: 2, stake: 0 }), "TAVERN.Refused.Game"));
    for (const { id } of GAMES) expect(text).toContain(id);
  });

  it("keeps no hold on the setup that it was given", () => {
    const setup = { options: { dice: 2 }, purses: [10, 10] };
    const match = started("liars-dice", setup);
    setup.options.dice = 6;
    setup.purses[0] = 99;
    expect(view(match, 0)).toMatchObject({ options: { dice: 2 }, purses: [0, 0] });
  });
});
