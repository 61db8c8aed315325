import { expect, test } from "vitest";
import { standingsOf } from "../../../src/competition/tournament/standings.js";
import { prizePot } from "../../../src/competition/tournament/tournament.js";
import { range, sum } from "../../../src/util/lists.js";
import { score } from "../../competition/support.js";
import { dues, kinds } from "../../support/world/ledger.js";
import { ask, connectedWorld, move, playOut, send } from "../../support/world/play.js";
import {
  act,
  beat,
  beginning,
  cupIn,
  withTournament,
  expectExactLedger,
  FIRST,
  held,
  inPlay,
  must,
  nearlyBeat,
  news,
  order,
} from "./support.js";

const ANN_WINS = { do: "outcome", fixture: FIRST, outcome: score(3, 0) } as const;
const BOB_WINS = { ...ANN_WINS, outcome: score(0, 3) };

/** Ann leads Bob by a hand, and he has paid 10 for a die. */
async function midMatch() {
  const tabs = await withTournament();
  await must(tabs.gm, { do: "tables" });
  const { id } = inPlay(tabs.world)[0]!;
  await nearlyBeat(tabs.ann, tabs.bob, id, { hands: 1 });
  expect(tabs.world.coin("ann", "bob")).toEqual([900, 890]);
  return { ...tabs, id };
}

test("a match is Blind Dice to three hands without a buy-in, and half its wagers go to the pot", async () => {
  const { world, gm, ann, bob } = await withTournament(undefined, { value: "copper" });
  await must(gm, { do: "tables" });
  const [table] = inPlay(world);
  expect(table).toMatchObject({ stake: 0, options: { blind: true, hands: 3, value: "copper" } });
  await beat(ann, bob, table!.id);
  // Half of 1 is rounded down.
  expect([world.coin("ann", "bob"), prizePot(cupIn(world))]).toEqual([[901, 899], 200]);
});

test("two entrants go from fees to a podium with its accolade", async () => {
  const { world, gm, ann, bob } = await withTournament(undefined, { bonuses: ["cleanSlate"] });
  await must(gm, { do: "tables" });
  await beat(ann, bob, inPlay(world)[0]!.id, { bothBuy: true });
  expect([world.coin("ann", "bob"), prizePot(cupIn(world))]).toEqual([[900, 890], 210]);
  await must(ann, { do: "rate", fixture: FIRST, seat: 0, positive: true });
  await must(gm, { do: "finish" });
  expect([world.coin("ann", "bob"), kinds(world), held(world)]).toEqual([[1047, 953], ["fee", "game", "prize"], 0]);
  expect(news(world).slice(1)).toEqual([
    "The tournament is over, and its pot of 210 cp is paid out.",
    "1. Annika: 6 pts, and 147 cp in prizes",
    "2. Bobbin: 0 pts, and 63 cp in prizes",
    "Good Sport: Bobbin",
  ]);
  expectExactLedger(world);
});

test("five entrants go from fees to prizes with the host reloading between rounds", async () => {
  const night = await withTournament(["ann", "bob", "Actor.ogre", "Elf", "Imp"], { length: 5 });
  const { world } = night;
  let { gm } = night;
  world.pace = 50;
  expect(world.coin("ann", "bob", "ogre")).toEqual([900, 900, 900]);
  for (const round of range(5)) {
    await must(gm, { do: "tables" });
    await act(gm, { do: "resolve" });
    await playOut(world, ...inPlay(world).map(({ id }) => id));
    expect(held(world)).toBe(prizePot(cupIn(world)));
    await gm.reload();
    gm = await world.untilHosted();
    await must(gm, { do: round < 4 ? "round" : "finish" });
  }
  const cup = cupIn(world);
  const wagered = world.chat.results.map(({ match }: any) => match.board.coinWagered);
  expect(world.chat.results.map(({ match }) => match!.house)).toEqual(wagered.map((coin) => Math.floor(coin / 2)));
  expect([wagered.length, cup.rounds.flat().filter(({ outcome }) => outcome).length]).toEqual([7, 10]);
  expect([held(world), sum(cup.entrants.map(({ paidOut }) => paidOut))]).toEqual([0, prizePot(cup)]);
  expect(news(world).filter((line) => line.startsWith("The tournament is over"))).toHaveLength(1);
  expectExactLedger(world);
});

test.each(["gm", "assistant"])(
  "NPC matches resolve at once without tables, and the %s hears of progress",
  async (user) => {
    const { world, gm } = await withTournament(["ann", "bob", "Actor.ogre", "A", "B", "C", "D", "E"], { length: 2 });
    const asker = user === "gm" ? gm : await world.join(user);
    const progress: string[] = [];
    asker.client.onProgress(({ done, total }) => progress.push(`${done}/${total}`));
    await must(asker, { do: "resolve" });
    expect(progress).toEqual(["0/3", "1/3", "2/3"]);
    expect(cupIn(world).rounds[0]!.map(({ outcome }) => outcome?.kind)).toEqual([
      undefined,
      "played",
      "played",
      "played",
    ]);
    expect([world.tables, held(world)]).toEqual([[], prizePot(cupIn(world))]);
    expect(await act(asker, { do: "resolve" })).toBe("Stale");
    expectExactLedger(world);
  },
);

test("a refunded match is played again from the start", async () => {
  const { world, gm, ann, bob, id } = await midMatch();
  await ask(gm, "end", id, { ending: "refund" });
  expect([world.coin("ann", "bob"), await act(gm, { do: "finish" })]).toEqual([[900, 900], "Unplayed"]);
  await must(gm, { do: "tables" });
  await beat(bob, ann, inPlay(world)[0]!.id);
  await must(gm, { do: "finish" });
  // A pot of 205: 61 for second place.
  expect(world.coin("ann", "bob")).toEqual([951, 1049]);
});

test("a forfeit in mid-match gives back the wagers and the match to the other side", async () => {
  const { world, gm } = await midMatch();
  await must(gm, { do: "outcome", fixture: FIRST, outcome: { kind: "forfeit", gaveUp: [true, false] } });
  expect([world.coin("ann", "bob"), inPlay(world)]).toEqual([[900, 900], []]);
  expect(standingsOf(cupIn(world))).toMatchObject([
    { entrant: 1, points: 5 },
    { entrant: 0, points: 0 },
  ]);
});

test("a withdrawal in mid-match takes a GM, and leaves the fee in the pot", async () => {
  const { world, gm, ann } = await midMatch();
  expect(await act(ann, { do: "withdraw", entrant: 0 })).toBe("InPlay");
  await must(gm, { do: "withdraw", entrant: 0 });
  expect(await act(gm, { do: "withdraw", entrant: 0 })).toBe("Stale");
  await must(gm, { do: "finish" });
  expect(world.coin("ann", "bob")).toEqual([900, 1100]);
  expectExactLedger(world);
});

test("cancelling refunds the tables in play, the fees and what wagers put in the pot", async () => {
  const { world, gm, ann, bob } = await withTournament(undefined, { length: 2 });
  await must(gm, { do: "tables" });
  await beat(ann, bob, inPlay(world)[0]!.id);
  await must(gm, { do: "round" });
  await must(gm, { do: "tables" });
  await nearlyBeat(bob, ann, inPlay(world)[0]!.id, { hands: 1 });
  expect(await act(gm, { do: "delete" })).toBe("Running");
  await must(gm, { do: "cancel" });
  // Ann keeps the half of Bob's die that she won.
  expect([world.coin("ann", "bob"), inPlay(world), held(world)]).toEqual([[1005, 995], [], 0]);
  expect([await act(gm, { do: "tables" }), await act(gm, ANN_WINS)]).toEqual(["Over", "Over"]);
  expectExactLedger(world);
});

test("a correction after the prizes moves the difference, and leaves a debt if it has been spent", async () => {
  const { world, gm } = await withTournament();
  for (const action of [ANN_WINS, { do: "finish" } as const, BOB_WINS]) await must(gm, action);
  expect(world.coin("ann", "bob")).toEqual([960, 1040]);
  expectExactLedger(world);
  world.sheets.set("bob", 0);
  await must(gm, ANN_WINS);
  expect([world.coin("ann", "bob"), dues(world)]).toEqual([[1040, 0], ["Bobbin -80 owed"]]);
});

test("a correction that changes the podium is announced though no coin moves, and no other is", async () => {
  const { world, gm } = await withTournament(undefined, { fee: 0 });
  for (const action of [ANN_WINS, { do: "finish" } as const, BOB_WINS, BOB_WINS]) await must(gm, action);
  expect(news(world).filter((line) => line.includes("changes a result"))).toHaveLength(1);
});

test("a result that reaches a tournament after its end is paid out, not kept", async () => {
  const { world, gm, ann, bob } = await withTournament();
  await must(gm, { do: "tables" });
  const { id } = inPlay(world)[0]!;
  const last = await nearlyBeat(ann, bob, id);
  const slot = world.server.read("competition0");
  const entrants = cupIn(world).entrants.map((entrant) => ({ ...entrant, paidOut: 100 }));
  world.server.put("competition0", { ...slot, competition: { ...slot.competition, state: "cancelled", entrants } });
  await move(last, id, { type: "stand" });
  expect([world.coin("ann", "bob"), cupIn(world).entrants[1]!.paidOut]).toEqual([[905, 895], 105]);
});

test("nobody pays unless every player can, and the GM stands a poor NPC's fee", async () => {
  const { world, gm } = await connectedWorld();
  world.sheets.set("bob", 99);
  world.sheets.set("ogre", 99);
  expect(await act(gm, beginning(world, ["ann", "bob"]))).toBe("CannotCoverFee");
  expect([cupIn(world), world.coin("ann")]).toEqual([undefined, [1000]]);
  await must(gm, beginning(world, ["ann", "Actor.ogre"]));
  expect([world.coin("ann", "ogre"), prizePot(cupIn(world))]).toEqual([[900, 99], 200]);
});

test("players rate and withdraw for themselves, and do nothing else", async () => {
  const { world, gm, ann, id } = await midMatch();
  const barred = [ANN_WINS, { do: "award", entrant: 0, bonus: 0, given: true } as const];
  const bare = (["round", "tables", "resolve", "finish", "cancel", "delete"] as const).map((what) => ({ do: what }));
  for (const action of [...barred, ...bare]) expect(await act(ann, action)).toBe("GMOnly");
  expect(world.table(id).settled).toBe(false);
  await must(gm, ANN_WINS);
  expect(await act(ann, { do: "rate", fixture: FIRST, seat: 1, positive: true })).toBe("NotYourSeat");
  expect(await act(ann, { do: "withdraw", entrant: 1 })).toBe("NotYourSeat");
  await must(ann, { do: "withdraw", entrant: 0 });
});

test("repeated commands count once, even after the tournament is deleted", async () => {
  const { world, gm } = await connectedWorld();
  const award = { do: "award", entrant: 1, bonus: 0, given: true } as const;
  const actions = [beginning(world, ["ann", "bob"]), award, ANN_WINS, { do: "finish" } as const, BOB_WINS];
  const commands = actions.map((action) => order(world, action));
  for (const command of [...commands, ...commands.toReversed()]) expect(await send(gm, command)).toBe("ok");
  expect([world.coin("ann", "bob"), cupIn(world).awards.length]).toEqual([[960, 1040], 1]);
  await must(gm, { do: "delete" });
  await send(gm, commands[0]!);
  expect([world.coin("ann", "bob"), cupIn(world)]).toEqual([[960, 1040], null]);
});

test("an entrant whose actor is deleted is not seated, and their prize waits in the ledger", async () => {
  const { world, gm } = await withTournament();
  const restore = world.sheets.delete("bob");
  expect(await act(gm, { do: "tables" })).toBe("NoPlayer");
  await must(gm, { do: "outcome", fixture: FIRST, outcome: { kind: "forfeit", gaveUp: [false, true] } });
  await must(gm, { do: "finish" });
  const owed = sum(world.dues.map(({ amount }) => amount));
  expect([world.coin("ann")[0]! + 900 + owed, held(world)]).toEqual([2000, 0]);
  restore();
  await world.pass(60_000);
  expect([sum(world.coin("ann", "bob")), world.dues]).toEqual([2000, []]);
});
