/** A night in a tavern. Players open, deal and rematch by themselves, with no care for the bounds that the GM keeps changing. */
import { playableGame } from "../../../src/engine/registry.js";
import { isRefereed } from "../../../src/table/model/refereed.js";
import { phaseOf, type Table } from "../../../src/table/model/table.js";
import { isHouseGame } from "../../../src/table/model/terms.js";
import type { Command, SeatRequest } from "../../../src/table/net/protocol.js";
import { DAY } from "../../support/world/world.js";
import { player } from "../scenarios.js";
import { PLAYERS, type SimulatedUsers } from "../simulated-users.js";
import { SHORT_FORMATS } from "../terms.js";

const TAVERN = "eel";
const GUESTS = ["cat", "dan"];
/** How many commands each guest gives. */
const TRIES = 14;
const REGULARS = ["Meg", "Tom", "Pip"];
const GAMES = Object.keys(SHORT_FORMATS);

function someBounds(room: SimulatedUsers) {
  const min = room.pick([2, 10, 15]);
  return {
    games: GAMES.filter((_, index) => index === 0 || room.chance(0.85)),
    stakes: { min, max: min + room.pick([20, 40]) },
    lossLimit: room.pick([null, 40, 80, 150]),
    refill: room.pick([0, 10, 50]),
    rules: { cut: room.pick([0, 10]), limit: room.pick([null, null, 120]) },
  };
}

function firstSetup(room: SimulatedUsers) {
  const ogre = room.pick(["house", "regular", "absent", "absent"]);
  const regulars = REGULARS.map((name) => ({ name, purse: room.pick([40, 150, 400]), skill: "novice" }));
  return {
    name: "The Eel",
    open: true,
    money: room.pick(["coin", "coin", "chips"] as const),
    options: { ...SHORT_FORMATS, "liars-dice": { dice: 1 }, "dragons-gambit": { tablePays: room.chance(0.5) } },
    house: ogre === "house" ? { actor: "Actor.ogre" } : { purse: room.pick([60, 500]) },
    regulars: ogre === "regular" ? [...regulars, { actor: "Actor.ogre", skill: "novice" }] : regulars,
    ...someBounds(room),
  };
}

/** A refereed game would wait for the GM. */
function anyGame(room: SimulatedUsers): string {
  return room.pick(GAMES.filter((id) => !isRefereed(playableGame(id)!)));
}

function anyStake(room: SimulatedUsers): number {
  return 5 + room.below(35);
}

function sitDown(room: SimulatedUsers, user: string): Command {
  const { world } = room;
  const { regulars, money } = room.auditor.tavern.latest!;
  const game = anyGame(room);
  const chosen = new Set([room.pick(regulars), ...(room.chance(0.3) ? [room.pick(regulars)] : [])]);
  const seats = [...chosen].map(({ id }): SeatRequest => ({ kind: "regular", id: world.newId(), regular: id }));
  const isAgainstHouse = isHouseGame(playableGame(game)!);
  if (isAgainstHouse && room.chance(0.6)) seats.length = 0;
  const options = isAgainstHouse && room.chance(0.15) ? { highestBet: 5000 } : {};
  const terms = { tavern: TAVERN, game, stake: anyStake(room), options, money };
  return { type: "open", table: world.newId(), ...terms, seats: [player(user), ...seats], deal: room.chance(0.8) };
}

/** What a guest does next, by what their own tab shows. Nothing while their game is being played. */
function nextCommand(room: SimulatedUsers, user: string): Command | undefined {
  const tables = room.world.tabs.find((tab) => tab.user === user)?.client.tables.filter(({ tavern }) => tavern) ?? [];
  const here = ({ id, matchId }: Table) => ({ table: id, match: matchId });
  const own = tables.findLast(({ seats, owner }) => owner === user || seats.some((seat) => seat.user === user));
  const waiting = tables.find((table) => table !== own && phaseOf(table) === "gathering");
  if (own?.match && !own.settled) return undefined;
  if (waiting && room.chance(0.5)) return { type: "sit", ...here(waiting), seat: player(user) };
  if (own && !own.match && own.owner === user)
    return room.chance(0.7) ? { type: "deal", ...here(own) } : { type: "remove", table: own.id };
  if (!own?.match || room.chance(0.45)) return sitDown(room, user);
  const changes = room.chance(0.5) ? room.pick([{ stake: anyStake(room) }, { game: anyGame(room) }]) : undefined;
  return { type: "rematch", ...here(own), changes, proposal: own.proposal?.id };
}

async function visit(room: SimulatedUsers, user: string): Promise<void> {
  for (let tries = 0; tries < TRIES;) {
    await room.sleep(500 + room.below(1500));
    const command = nextCommand(room, user);
    if (!command) continue;
    tries += 1;
    const refusal = await room.ask(user, command);
    if (refusal?.startsWith("TAVERN.Tavern.Refused")) room.auditor.tavern.refusals.push(refusal.split(".").at(-1)!);
  }
}

/** New bounds, and now and then another purse or a regular fewer. */
function edit(room: SimulatedUsers, first: ReturnType<typeof firstSetup>): Command {
  const regulars = first.regulars
    .filter((_, index) => index === 0 || room.chance(0.9))
    .map((regular) => ("purse" in regular && room.chance(0.1) ? { ...regular, purse: 50 + room.below(200) } : regular));
  const setup = { ...first, ...someBounds(room), regulars, open: room.auditor.tavern.latest!.open };
  return { type: "saveTavern", tavern: TAVERN, isNew: false, setup };
}

async function downtime(room: SimulatedUsers, budget = room.pick([20, 60, 300])): Promise<void> {
  const actor = room.world.users[room.pick(PLAYERS)]!.character;
  if (!actor) return;
  const terms = { days: 1 + room.below(2), budget, cheat: room.chance(0.6) };
  const command = { type: "downtime", id: room.world.newId(), tavern: TAVERN, actor, ...terms } as const;
  room.auditor.tavern.downtimes.set(command.id, command);
  // The same downtime from two tabs at once, or again after a reload.
  await Promise.all([room.ask("gm", command), room.chance(0.4) && room.ask("gm", command)]);
}

async function lend(room: SimulatedUsers): Promise<void> {
  const { regulars, money } = room.auditor.tavern.latest!;
  const [id, amount] = [room.world.newId(), 10 * (1 + room.below(5))];
  const terms = {
    tavern: TAVERN,
    regular: room.chance(0.5) ? room.pick(regulars).id : undefined,
    interest: 10,
    days: 1,
  };
  room.auditor.loans.push({ amount, ids: [id], interest: amount / 10 });
  await room.ask("gm", { type: "lend", id, user: room.pick(GUESTS), money, amount, terms });
}

async function moveTime(room: SimulatedUsers): Promise<void> {
  await room.until(() => room.isQuiet);
  room.world.gameTime += room.pick([DAY / 2, DAY, 3 * DAY]);
  room.auditor.note(`it is now day ${room.world.gameTime / DAY}`);
}

async function manage(room: SimulatedUsers, first: ReturnType<typeof firstSetup>): Promise<void> {
  const { open, barred } = room.auditor.tavern.latest!;
  const tavern = TAVERN;
  const guest = room.world.users[room.pick(GUESTS)]!.character;
  if (room.chance(open ? 0.08 : 0.5)) await room.ask("gm", { type: "setTavernOpen", tavern, open: !open });
  if (room.chance(0.15)) await room.ask("gm", edit(room, first));
  if (room.chance(0.06)) await room.ask("gm", { type: "refillTavern", tavern });
  if (guest && room.chance(0.1)) await room.ask("gm", { type: "bar", tavern, holder: guest, barred: true });
  else if (barred[0] && room.chance(0.3)) {
    room.auditor.tavern.lifted.add(barred[0]);
    await room.ask("gm", { type: "bar", tavern, holder: barred[0], barred: false });
  }
  if (room.chance(0.08)) await lend(room);
  if (room.chance(0.12)) await moveTime(room);
  if (room.chance(0.15)) await downtime(room);
}

/** What the GM does first, so that each of any four nights in a row is sure to try one bound hard. */
const OPENINGS: ((room: SimulatedUsers, first: ReturnType<typeof firstSetup>) => Promise<unknown>)[] = [
  (room) => room.ask("gm", { type: "setTavernOpen", tavern: TAVERN, open: false }),
  (room, first) => {
    const setup = { ...first, games: first.games.slice(0, 2) };
    return room.ask("gm", { type: "saveTavern", tavern: TAVERN, isNew: false, setup });
  },
  async (room) => {
    for (const guest of GUESTS) {
      const holder = room.world.users[guest]!.character ?? "";
      await room.ask("gm", { type: "bar", tavern: TAVERN, holder, barred: true });
    }
  },
  async (room, { stakes }) => {
    for (let count = 0; count < 3; count++) await downtime(room, stakes.min);
  },
];

export async function playTavern(room: SimulatedUsers, seed: number): Promise<void> {
  const setup = firstSetup(room);
  await room.insist("gm", { type: "saveTavern", tavern: TAVERN, isNew: true, setup }, () => room.auditor.tavern.latest);
  await OPENINGS[seed % OPENINGS.length]!(room, setup);
  const state = { isOver: false };
  const managing = async () => {
    while (!state.isOver) await room.sleep(2000).then(() => manage(room, setup));
  };
  const visits = Promise.all(GUESTS.map((user) => visit(room, user)));
  await Promise.all([visits.finally(() => (state.isOver = true)), managing()]);
}
