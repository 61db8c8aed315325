/**
 * The audit at the end of a night. What each holder should have gained is worked out from the stored matches and from
 * what the GM meant to do. No receipt is read, and the ledger says only which of the GM's orders were carried out, and
 * what was forgiven or is still due. A downtime has no other record, so its entry is checked when it is made.
 */
import type { Competition } from "../../src/competition/competition.js";
import type { Entry } from "../../src/table/ledger/ledger.js";
import type { Money, MoneyUnit, Table } from "../../src/table/model/table.js";
import { sum } from "../../src/util/lists.js";
import { STARTING_CHIPS, type World } from "../support/world/world.js";
import { REVALUED_ID, type CoinSetting } from "./coins.js";
import { STACK } from "./terms.js";

/** Amounts by kind of money and holder. */
export class Totals extends Map<string, number> {
  add(money: string | undefined, holder: string | null | undefined, amount: number): void {
    const key = `${holder} in ${money}`;
    if (holder) this.set(key, (this.get(key) ?? 0) + amount);
  }
}

/** For at most two bets: one that wins takes one that loses, and otherwise both come back. */
function betNet({ match, seats, sideshow: { bets } }: Table, bet: Table["sideshow"]["bets"][number]): number {
  const wins = ({ backs }: typeof bet) => match!.outcome!.winners.some((seat) => seats[seat]!.id === backs);
  const other = bets.find((candidate) => candidate !== bet);
  if (!other || wins(other) === wins(bet)) return 0;
  return wins(bet) ? other.amount : -bet.amount;
}

function lostPledges({ match, seats, ending }: Table): Table["seats"] {
  return seats.filter(({ pledge }, seat) => pledge && ending !== "refund" && !match!.outcome!.winners.includes(seat));
}

/** Who gains what by a match. A lost pledge stood for a stake, which the winners or else the house go without. */
function gainsAt(table: Table): [string | null | undefined, number][] {
  const { match, seats, house, sideshow, stake } = table;
  const { winners } = match!.outcome!;
  const lost = lostPledges(table);
  const missing = lost.length * stake;
  const seatGains = seats.map((seat, index): [string | null, number] => {
    const place = winners.indexOf(index);
    const forgone = place < 0 ? 0 : Math.ceil((missing - place) / winners.length);
    const holder = seat.purse === null ? (seat.paysFrom ?? seat.actor ?? `User.${seat.user}`) : null;
    return [holder, match!.net[index]! + (lost.includes(seat) ? stake : 0) - forgone];
  });
  const betGains = sideshow.bets.map((bet): [string, number] => [bet.holder, betNet(table, bet)]);
  return [
    ...seatGains,
    [house?.paysFrom ?? house?.actor, match!.house - (winners.length === 0 ? missing : 0)],
    ...betGains,
  ];
}

/** Undoing a game or cancelling a tournament also cancels what had been forgiven in it by then. */
function isReversed(entries: Entry[], receipt: string, since: number): boolean {
  const charge = entries.find(({ lines }) => lines.some((line) => line.receipt === receipt));
  const reverses = ({ id, kind }: Entry) =>
    id === `undo-${charge?.id}` || (charge?.kind === "fee" && kind === "refund");
  return entries.slice(since).some(reverses);
}

function differences(found: Totals, wanted: Totals): { purse: string; found: number; wanted: number }[] {
  const purses = [...new Set([...found.keys(), ...wanted.keys()])];
  const pairs = purses.map((purse) => ({ purse, found: found.get(purse) ?? 0, wanted: wanted.get(purse) ?? 0 }));
  return pairs.filter((pair) => pair.found !== pair.wanted);
}

/** What the auditor has seen during a night. */
interface Observed {
  moved: ConstructorParameters<typeof Totals>[0];
  items: Map<string, { owner: string | null; count: number; isHandedOver: boolean }>;
  coinAt: Map<string, any>;
  matches: Map<string, Table>;
  competitions: Map<string, Competition>;
  loans: any[];
}

/** Nobody but the module touches chips, so a stack shows what it did. */
function moved(world: World, auditor: Observed): Totals {
  const totals = new Totals(auditor.moved);
  for (const [key, json] of world.server.values) {
    if (!key.startsWith("chips")) continue;
    for (const { holder, chips } of JSON.parse(json).stacks) totals.add("chips", holder, chips - STARTING_CHIPS);
  }
  return totals;
}

/** Who has each stack that was offered, against who should. */
function* auditItems(world: World, auditor: Observed, standing: Table[]): Generator<string> {
  const [held, expected] = [new Totals(), new Totals()];
  for (const [uuid, { name, count }] of world.items.all) {
    if (auditor.items.has(name)) held.add(name, world.items.ownerOf(uuid), count);
  }
  for (const [item, { owner, count, isHandedOver }] of auditor.items) {
    const lostAt = standing.find((table) => lostPledges(table).some(({ pledge }) => pledge!.item === item));
    const winner = lostAt && (lostAt.seats[lostAt.match!.outcome!.winners[0] ?? -1] ?? lostAt.house)?.actor;
    const lost = winner && isHandedOver ? count : 0;
    expected.add(item, owner, STACK - lost);
    expected.add(item, winner, lost);
  }
  for (const { purse, found, wanted } of differences(held, expected)) {
    yield `pledge: ${purse} has ${found}, and should have ${wanted}`;
  }
}

export function* audit(world: World, auditor: Observed, usualCoin: CoinSetting): Generator<string> {
  const { entries, dues } = world;
  const kindOf = (money: Money, id: string) => (money === "chips" ? money : auditor.coinAt.get(id));
  const bookedIn = ({ money, coinage }: MoneyUnit) =>
    money === "chips" ? money : coinage === REVALUED_ID ? "revalued" : usualCoin;
  const isEntered = (id: string) => entries.some((entry) => entry.id === id);
  const [expected, booked] = [new Totals(), new Totals()];
  const standing = [...auditor.matches.values()].filter(({ match, matchId }) => match && !isEntered(`undo-${matchId}`));

  yield* auditItems(world, auditor, standing);
  for (const { match, matchId } of auditor.matches.values()) {
    if (match && sum(match.net) + match.house !== 0) yield `coin: ${matchId} does not balance`;
  }
  for (const table of standing) {
    const { matchId, money } = table;
    for (const [holder, gain] of gainsAt(table)) expected.add(kindOf(money, matchId), holder, gain);
  }
  for (const cup of auditor.competitions.values()) {
    if (cup.kind !== "tournament") continue;
    for (const { holder, paidOut } of cup.entrants) expected.add(kindOf(cup.money, cup.id), holder, paidOut - cup.fee);
  }
  for (const { id, money, lines } of entries.filter(
    ({ kind, id }) => kind === "downtime" && !isEntered(`undo-${id}`),
  )) {
    if (entries.filter((entry) => entry.id === id).length > 1) yield `downtime: ${id} was entered twice`;
    for (const { holder, net } of lines) expected.add(kindOf(money, id), holder, net);
  }
  // A fine after a game is no part of its match.
  for (const { id, money, lines } of entries.filter(({ kind }) => kind === "fine")) {
    if (sum(lines.map(({ net }) => net)) !== 0) yield `coin: ${id} does not balance`;
    for (const { holder, net } of lines) expected.add(kindOf(money, id.split("-")[1]!), holder, net);
  }
  for (const { amount, ids, interest = 0 } of auditor.loans) {
    const made = entries.filter(({ id }) => ids.includes(id));
    if (made.length > 1) yield `loan: ${ids.join(" and ")} were one loan, made twice`;
    for (const { id, money, lines } of made) {
      const gain = isEntered(`repaid-${id}`) ? -interest : amount;
      const [borrower, lender] = lines.toReversed();
      expected.add(kindOf(money, id), borrower!.holder, gain);
      expected.add(kindOf(money, id), lender?.holder, -gain);
    }
  }
  for (const [place, entry] of entries.entries()) {
    for (const { holder, net, receipt } of entry.lines) {
      booked.add(bookedIn(entry), holder, net);
      if (entry.kind === "writeOff" && !isReversed(entries, receipt, place)) expected.add(bookedIn(entry), holder, net);
    }
  }
  for (const due of dues.filter(({ state }) => state !== "loan")) {
    for (const totals of [expected, booked]) totals.add(bookedIn(due), due.holder, -due.amount);
  }

  const done = moved(world, auditor);
  for (const { purse, found, wanted } of differences(done, expected)) {
    yield `coin: ${purse} gained ${found}, and should have gained ${wanted}`;
  }
  for (const { purse, found, wanted } of differences(done, booked)) {
    yield `ledger: ${purse} gained ${found}, and the ledger says ${wanted}`;
  }
}
