/** What the GM puts on in a night. Each item ends only when its last game has been paid out. */
import type { Tournament } from "../../src/competition/tournament/tournament.js";
import { DEFAULT_PROFILE } from "../../src/npc/profile.js";
import { isRefereed } from "../../src/table/model/refereed.js";
import { VERDICTS } from "../../src/table/model/roleplay-state.js";
import type { Action } from "../../src/table/net/competition-actions.js";
import type { CommandOf, SeatRequest } from "../../src/table/net/protocol.js";
import { range } from "../../src/util/lists.js";
import type { SimulatedUsers } from "./simulated-users.js";
import { CUP, LEAGUE, SHORT_FORMATS, STACK } from "./terms.js";

interface Here {
  table: string;
  match: string;
}

export const player = (user: string): SeatRequest => ({ kind: "player", id: user, user });
export const stranger = (name: string, crooked = false): SeatRequest => ({
  kind: "stranger",
  id: name,
  name,
  gambler: { ...DEFAULT_PROFILE, skill: "novice", crooked },
});

async function pledge(room: SimulatedUsers, user: string, here: Here): Promise<void> {
  const { world } = room;
  const item = room.chance(0.8) ? `Item.${world.newId()}` : null;
  const [owner, count] = [world.users[user]!.character, 1 + room.below(STACK)];
  if (item && owner) {
    world.items.all.set(item, { name: item, count: STACK });
    world.items.owners.set(item, owner);
    room.auditor.items.set(item, { owner, count, isHandedOver: room.chance(0.8) });
  }
  await room.ask(user, { type: "pledge", ...here, ...(item ? { text: "", item, count } : { text: "A favour", item }) });
  const offer = room.tables.get(here.table)!.sideshow.offers.find((offered) => offered.user === user);
  if (offer) await room.ask("gm", { type: "approve", ...here, ...offer, approved: true });
}

/** Resolves to whether the table was dealt. One that cannot be is cleared away. */
async function dealOrRemove(room: SimulatedUsers, here: Here): Promise<boolean> {
  const isDealt = () => room.tables.get(here.table)!.match;
  if (await room.attempt("gm", { type: "deal", ...here }, isDealt)) return true;
  const isGone = () => !room.world.tables.some(({ id }) => id === here.table);
  await room.insist("gm", { type: "remove", table: here.table }, () => isDealt() || isGone());
  if (isDealt()) return true;
  room.tables.delete(here.table);
  return false;
}

async function playMatch(room: SimulatedUsers, here: Here): Promise<void> {
  const now = () => room.tables.get(here.table)!;
  for (const user of now().roleplay.cheats > 0 ? ["ann", "bob"] : []) {
    void room.ask(user, { type: "cheat", ...here, used: 0 });
    if (room.chance(0.4)) await room.ask(user, { type: "accuse", ...here, accused: room.below(now().seats.length) });
  }
  if (room.chance(0.08)) {
    await room.sleep(room.below(1500));
    await room.ask("gm", { type: "end", ...here, ending: room.pick(["refund", "leader", "playOut"] as const) });
  }
  if (isRefereed(now()) && room.chance(0.6)) {
    await room.sleep(room.below(1500));
    const winners = range(now().seats.length).filter(() => room.chance(0.5));
    await room.ask("gm", { type: "nameWinners", ...here, winners });
  }
  while (!now().settled) {
    await room.until(() => now().settled || now().sideshow.hearing);
    const { matchId: match, sideshow } = now();
    const verdict = { charge: sideshow.charges.length - 1, verdict: room.pick(VERDICTS) };
    if (sideshow.hearing) await room.ask("gm", { type: "verdict", ...here, match, ...verdict });
  }
}

/** The players vote, and the GM deals if their votes have not. Resolves to whether the table has a new match. */
async function rematch(room: SimulatedUsers, here: Here): Promise<boolean> {
  await room.sleep(room.below(5000));
  for (const user of room.chance(0.5) ? ["ann", "bob"] : []) await room.ask(user, { type: "rematch", ...here });
  return room.attempt("gm", { type: "rematch", ...here }, () => room.tables.get(here.table)!.matchId !== here.match, 2);
}

function anyTable(room: SimulatedUsers): CommandOf<"open"> {
  const game = room.pick(Object.keys(SHORT_FORMATS));
  const money = room.pick(["coin", "coin", "coin", "chips"] as const);
  const seats = [player("ann"), player("bob")];
  if (room.chance(0.25)) seats.splice(room.below(3), room.below(2), stranger("Imp", room.chance(0.5)));
  const options = { ...SHORT_FORMATS[game] };
  if (game === "drakes-gambit") options.blind = room.chance(0.5);
  if (game === "liars-dice") options.dice = room.pick([1, 2]);
  const terms = { game, money, options, stake: 1 + room.below(money === "coin" ? 250 : 15), cut: room.pick([0, 10]) };
  const house = room.chance(0.5) ? "Actor.ogre" : undefined;
  const [sideBets, pledges] = [room.chance(0.3), room.chance(0.35)];
  const roleplay = { cheats: Number(room.chance(0.25)), reading: false, pledges, sideBets };
  return { type: "open", table: room.world.newId(), ...terms, house, roleplay, seats, deal: !sideBets && !pledges };
}

/** One table, with its rematches. */
export async function playTable(room: SimulatedUsers): Promise<void> {
  const command = anyTable(room);
  const { table, seats, roleplay } = command;
  const here = () => ({ table, match: room.tables.get(table)!.matchId });
  await room.insist("gm", command, () => room.tables.has(table));
  for (const user of roleplay!.sideBets ? ["cat", "dan"] : []) {
    await room.ask(user, { type: "bet", ...here(), backs: room.pick(seats).id, amount: 1 + room.below(40) });
  }
  for (const user of roleplay!.pledges ? ["ann", "bob"] : []) if (room.chance(0.7)) await pledge(room, user, here());
  while (await dealOrRemove(room, here())) {
    await playMatch(room, here());
    if (!room.chance(0.3) || !(await rematch(room, here()))) return;
  }
}

function organise(room: SimulatedUsers, competition: string) {
  const { world } = room;
  const now = (): any => room.competitions.get(competition);
  const order = (action: Action) => ({ type: "compete", id: world.newId(), competition, action }) as const;
  const tables = () => [...room.tables.values()].filter(({ fixture }) => fixture?.competition === competition);
  /** A fixture whose deal failed is dealt from its table. Resolves to whether all were played. */
  const playFixtures = async () => {
    const dealt: boolean[] = [];
    for (const { id, matchId } of tables()) dealt.push(await dealOrRemove(room, { table: id, match: matchId }));
    await room.until(() => tables().every(({ settled }) => settled));
    await room.lookAfresh();
    return dealt.every(Boolean);
  };
  return { now, order, tables, playFixtures };
}

export async function playLeague(room: SimulatedUsers): Promise<void> {
  const { now, order, tables, playFixtures } = organise(room, "league");
  const people = [player("bob"), player("ann"), stranger("Imp")];
  await room.insist("gm", order({ do: "found", terms: LEAGUE, people }), now);
  const challenge = order({ do: "challenge", challenger: "ann", defender: "bob" });
  await room.insist("gm", challenge, () => now().challenges.length > 0);
  await room.sleep(room.below(30_000));
  // Bob's character may have gone to someone else, or to nobody.
  const accept = order({ do: "accept", challenge: now().challenges[0].id });
  const isOpen = () => tables().length > 0;
  if (!(await room.attempt("bob", accept, isOpen)) && !(await room.attempt("gm", accept, isOpen))) return;
  await playFixtures();
  const played = tables().filter(({ settled }) => settled).length;
  if (now().played !== played) room.auditor.fault(`league: it counted ${now().played} matches of ${played}`);
}

export async function playTournament(room: SimulatedUsers): Promise<void> {
  const { now, order, tables, playFixtures } = organise(room, "cup");
  const people = [player("ann"), player("bob"), ...range(room.pick([0, 2])).map((index) => stranger(`Imp${index}`))];
  await room.insist("gm", order({ do: "begin", terms: CUP, people }), now);
  const unplayed = (withPlayers: boolean) => {
    const { rounds, entrants } = now() as Tournament;
    const matches: any[] = rounds.flat();
    const hasPlayer = (match: any) => match.seats.some((entrant: number) => entrants[entrant]?.user);
    return matches.filter((match) => !match.outcome && hasPlayer(match) === withPlayers).length;
  };
  const areAllOpen = () => unplayed(true) <= tables().filter(({ settled }) => !settled).length;
  let isOn = room.chance(0.8);
  while (isOn && unplayed(true) > 0) {
    isOn = (await room.attempt("gm", order({ do: "tables" }), areAllOpen)) && (await playFixtures());
    await room.sleep(500);
  }
  if (isOn) await room.insist("gm", order({ do: "resolve" }), () => unplayed(false) === 0);
  else await room.sleep(room.below(30_000));
  await room.insist("gm", order({ do: isOn ? "finish" : "cancel" }), () => now().state !== "running");
}
