/** One seeded night at the tavern: about ten games in a storm of faults, and then the audit. */
// Loaded ahead, so that no seed depends on how long an import takes.
import "../../src/host/host.js";
import { range } from "../../src/util/lists.js";
import type { Table } from "../../src/table/model/table.js";
import { keepBooks, settleUp } from "./bookkeeping.js";
import type { CoinSetting } from "./coins.js";
import { playLeague, playTable, playTournament } from "./scenarios.js";
import { PLAYERS, SimulatedUsers, type Sabotage } from "./simulated-users.js";
import { withFoundryGlobals } from "./sheets.js";
import { playTavern } from "./taverns/scenario.js";
import { FAULTS, FaultInjector, type Fault } from "./fault-injector.js";

const MOMENT_MS = 250;
const FAULTY_PHASE_MS = 30 * 60_000;
/** With no faults for this long, whatever has not finished has stalled. */
const CALM_PHASE_MS = 10 * 60_000;
const TABLES_AT_ONCE = 2;
const TABLES_IN_TURN = 5;

export interface SimulationRun {
  /** The game, or the occasion, of each finished match. */
  games: string[];
  coin: CoinSetting;
  /** How often each thing happened that is neither a game nor a fault. */
  counts: Record<string, number>;
  struck: Partial<Record<Fault, number>>;
  faults: string[];
  diary: string[];
}

async function programme(room: SimulatedUsers, seed: number, tavernOnly = false): Promise<void> {
  if (tavernOnly) return keepBooks(room, playTavern(room, seed));
  const series = async () => {
    for (let turn = 0; turn < TABLES_IN_TURN; turn++) await playTable(room);
  };
  const competitions = [playLeague, playTournament].filter((_, index) => seed % 5 === index + 1);
  const tables = range(TABLES_AT_ONCE).map((index) =>
    index === 0 && seed % 5 === 0 ? playTavern(room, seed) : series(),
  );
  const playing = Promise.all([...tables, ...competitions.map((play) => play(room))]);
  await keepBooks(room, playing);
}

async function runUntil(
  room: SimulatedUsers,
  injector: FaultInjector,
  work: Promise<void>,
  limit: number,
  isCutShort: () => boolean,
): Promise<boolean> {
  const { world } = room;
  const state = { isOver: false };
  void work.catch((error: Error) => room.auditor.fault(`error: ${error.stack}`)).then(() => (state.isOver = true));
  for (const end = world.time.now + limit; !state.isOver && !isCutShort() && world.time.now < end;) {
    injector.blow();
    room.act();
    await world.pass(MOMENT_MS);
  }
  return state.isOver;
}

function tavernCountsOf({ world, auditor }: SimulatedUsers, finished: Table[]): SimulationRun["counts"] {
  const games = finished.filter(({ tavern }) => tavern);
  const counts: SimulationRun["counts"] = {
    tavernGames: games.length,
    tavernRematches: games.length - new Set(games.map(({ id }) => id)).size,
    downtimes: world.entries.filter(({ kind }) => kind === "downtime").length,
    downtimeBars: world.entries.filter(({ complication }) => complication?.kind === "barred").length,
  };
  for (const reason of auditor.tavern.refusals) counts[`refused${reason}`] = (counts[`refused${reason}`] ?? 0) + 1;
  return counts;
}

function countsOf({ world, auditor }: SimulatedUsers, finished: Table[]): SimulationRun["counts"] {
  const entered = (kind: string) => world.entries.filter((entry) => entry.kind === kind).length;
  return {
    bets: finished.flatMap(({ sideshow }) => sideshow.bets).length,
    pledges: finished.flatMap(({ seats }) => seats.filter(({ pledge }) => pledge)).length,
    handedOver: world.items.given.length,
    cheats: world.checks.rolled.filter((roll) => roll.endsWith("sleight")).length,
    accusations: finished.flatMap(({ sideshow }) => sideshow.charges).length,
    rematches: finished.length - new Set(finished.map(({ id }) => id)).size,
    dealtAgain: world.chat.events.filter(({ key }) => key === "TAVERN.Event.DealtAgain").length,
    ownRolls: world.chat.events.filter(({ key }) => key === "TAVERN.Event.OwnDice").length,
    undone: entered("undo"),
    loans: entered("loan"),
    writeOffs: entered("writeOff"),
    doubts: auditor.doubts,
  };
}

export interface Conditions {
  faults?: readonly Fault[];
  /** How many times as often as usual the faults strike. */
  strength?: number;
  sabotage?: Sabotage;
  /** The night ends at the first finding that matches. */
  stopAt?: RegExp;
  /** The night has a tavern and nothing else. Otherwise one night in five has a tavern beside its other tables. */
  tavernOnly?: boolean;
}

export function runSimulation(
  seed: number,
  { faults = FAULTS, strength, sabotage, stopAt, tavernOnly }: Conditions = {},
): Promise<SimulationRun> {
  return withFoundryGlobals(async () => {
    const room = new SimulatedUsers(seed, sabotage, seed % 2 ? "fields" : "pf2e");
    const { world, auditor } = room;
    for (const user of ["gm", ...PLAYERS]) room.open(user);
    await world.pass();
    const injector = new FaultInjector(room, faults, strength ?? room.pick([0.5, 1, 2]));
    const playing = programme(room, seed, tavernOnly);
    const isCutShort = () => stopAt !== undefined && [...auditor.faults].some((finding) => stopAt.test(finding));
    await runUntil(room, injector, playing, FAULTY_PHASE_MS, isCutShort);
    injector.calm();
    const closing = playing.then(() => settleUp(room));
    if (await runUntil(room, injector, closing, CALM_PHASE_MS, isCutShort)) auditor.closeAccounts(room.usualCoin);
    else if (!isCutShort())
      auditor.fault(`stall: ${world.hosting.length} hosting, last refusal ${auditor.lastRefusal}`);
    const finished = [...auditor.matches.values()].filter(({ settled }) => settled);
    return {
      games: finished.map(({ game, fixture }) => fixture?.competition ?? game),
      coin: room.usualCoin,
      counts: { ...countsOf(room, finished), ...(auditor.tavern.latest && tavernCountsOf(room, finished)) },
      struck: injector.struck,
      diary: auditor.diary,
      faults: [...auditor.faults],
    };
  });
}
