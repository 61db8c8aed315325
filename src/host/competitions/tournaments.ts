/** The handlers of a tournament's actions. */
import type { Competitor } from "../../competition/competitor.js";
import { numberNamesakes } from "../../competition/namesakes.js";
import * as running from "../../competition/tournament/running.js";
import {
  POT_CUT,
  unplayedFixtures,
  type Entrant,
  type Fixture,
  type Tournament,
  type TournamentTerms,
} from "../../competition/tournament/tournament.js";
import { refuse, type Message, type Refusal } from "../../engine/message.js";
import { holderOf } from "../../money/holder.js";
import { playerOf } from "../../table/model/players.js";
import type { MoneyUnit, Table } from "../../table/model/table.js";
import type { ActionOf, TournamentAction } from "../../table/net/competition-actions.js";
import { STALE } from "../../table/net/protocol.js";
import { fixtureKey, liveTables } from "../../table/storage/competition-slots.js";
import { addAt, at } from "../../util/lists.js";
import type { HostContext } from "../context.js";
import { Refused, valueOrRefuse } from "../errors.js";
import { requestFor, requireBalance, seatFor } from "../lifecycle/occupants.js";
import { readBalance, requireWallet } from "../money/wallets.js";
import { forEachWithProgress, openFixture, playHeadless, type FixtureSetup } from "./fixtures.js";
import { entryFor, payouts, podium } from "./prize-money.js";
import type { CommandContext, CompetitionChange } from "./save-competition.js";

/** The wallet that pays an entrant's fee, or `null` for an NPC whose sheet cannot cover it, whom the GM pays for. */
function holderFor(
  ctx: HostContext,
  { money, coinage, fee }: TournamentTerms & MoneyUnit,
  competitor: Competitor,
): string | null {
  const terms = { money, coinage, stake: fee, npcPurse: fee };
  const seat = seatFor(ctx, terms, requestFor(ctx, competitor), false);
  if (seat.purse !== null) return null;
  const purseCoin = requireBalance(ctx, terms, seat);
  if (purseCoin >= fee) return holderOf(seat);
  throw new Refused("TAVERN.Tournament.Refused.CannotCoverFee", { seat: seat.name, purseCoin, coin: fee });
}

export function beginTournament(
  ctx: HostContext,
  terms: TournamentTerms & MoneyUnit,
  field: Competitor[],
  id: string,
): CompetitionChange {
  const entrants = field.map((competitor) => ({ ...competitor, holder: holderFor(ctx, terms, competitor) }));
  const tournament = { ...valueOrRefuse(running.beginTournament(terms, entrants), []), coinage: terms.coinage };
  const news: Message[] = [{ key: "TAVERN.Tournament.News.Begins", args: { count: field.length, coin: terms.fee } }];
  return {
    competition: tournament,
    entries: entryFor(
      { ...tournament, entrants: numberNamesakes(tournament.entrants) },
      id,
      "fee",
      field.map(() => 0 - terms.fee),
    ),
    news,
  };
}

export function sidesAt(tournament: Tournament, fixture: Fixture): Entrant[] {
  return running.pairingAt(tournament, fixture)?.seats.map((entrant) => at(tournament.entrants, entrant)) ?? [];
}

function isAmongNpcs(ctx: HostContext, tournament: Tournament, fixture: Fixture): boolean {
  return sidesAt(tournament, fixture).every((side) => side.user === null && !playerOf(ctx.people, side));
}

function fixtureSetupFor(tournament: Tournament, fixture: Fixture): FixtureSetup {
  const { id, name, money, coinage, value } = tournament;
  return {
    fixture: { competition: id, key: fixtureKey(fixture), occasion: "round" },
    name,
    money,
    coinage,
    stake: 0,
    cut: POT_CUT,
    options: { value, blind: true },
    sides: sidesAt(tournament, fixture).map((entrant) => ({ ...entrant, ownCoin: entrant.holder !== null })),
  };
}

/** The tables that must be called off before this action, since it decides their matches. */
export function overruledBy(ctx: HostContext, tournament: Tournament, action: TournamentAction): Table[] {
  const live = (key?: string): Table[] => liveTables(ctx.cache.tables, tournament.id, key);
  if (action.do === "cancel") return live();
  if (action.do === "outcome") return live(fixtureKey(action.fixture));
  const leaver = action.do === "withdraw" ? tournament.entrants[action.entrant] : undefined;
  return live().filter(({ seats }) => seats.some(({ id }) => id === leaver?.id));
}

function requireRunning({ state }: Tournament): void {
  if (state !== "running") throw new Refused("TAVERN.Tournament.Refused.Over");
}

export async function resolveNpcMatches(
  ctx: HostContext,
  before: Tournament,
  _action: unknown,
  { id, sender, save }: CommandContext,
): Promise<void> {
  requireRunning(before);
  const waiting = unplayedFixtures(before).filter(
    (fixture) =>
      isAmongNpcs(ctx, before, fixture) && liveTables(ctx.cache.tables, before.id, fixtureKey(fixture)).length === 0,
  );
  if (waiting.length === 0) throw new Refused(STALE);
  requireWallet(ctx, before);
  let tournament = before;
  const nets = before.entrants.map(() => 0);
  await forEachWithProgress(ctx, sender, before.id, waiting, async (fixture) => {
    const sides = sidesAt(before, fixture);
    const purses = sides.map(({ holder }) => (holder === null ? null : (readBalance(ctx, before, holder) ?? 0)));
    const played = await playHeadless(ctx, { ...fixtureSetupFor(before, fixture), purses });
    sides.forEach((side, seat) => addAt(nets, before.entrants.indexOf(side), at(played.net, seat)));
    tournament = running.countMatch(tournament, fixture, played, ctx.random);
  });
  await save({
    competition: tournament,
    entries: entryFor(tournament, id, "matches", nets),
  });
}

export async function openTables(
  ctx: HostContext,
  tournament: Tournament,
  { fixture: only }: ActionOf<"tables">,
): Promise<void> {
  requireRunning(tournament);
  const isWanted = (fixture: Fixture): boolean =>
    only ? fixtureKey(only) === fixtureKey(fixture) : !isAmongNpcs(ctx, tournament, fixture);
  // One match that cannot be seated must not keep the others waiting.
  let refusal: Refused | undefined;
  for (const fixture of unplayedFixtures(tournament).filter(isWanted)) {
    await openFixture(ctx, fixtureSetupFor(tournament, fixture)).catch((error: unknown) => {
      if (!(error instanceof Refused)) throw error;
      refusal ??= error;
    });
  }
  if (refusal) throw refusal;
}

/**
 * Makes the handler for an action that only changes the tournament's record. It pays whatever the change does to prizes
 * or refunds, and posts `newsOf`, or the corrected places if the tournament was already finished.
 */
function recordChange<A>(
  change: (tournament: Tournament, action: A) => Tournament | Refusal,
  newsOf: (next: Tournament, action: A) => Message[] = () => [],
): (ctx: HostContext, tournament: Tournament, action: A, command: CommandContext) => Promise<void> {
  return (ctx, tournament, action, { id, save }) => {
    const next = valueOrRefuse(change(tournament, action), []);
    const entries = payouts(tournament, next, id);
    if (entries.length > 0) requireWallet(ctx, tournament);
    const card = (of: Tournament): Message[] => podium(of, "TAVERN.Tournament.News.Corrected");
    const isCorrection =
      tournament.state === "finished" && JSON.stringify(card(next)) !== JSON.stringify(card(tournament));
    return save({ competition: next, entries, news: isCorrection ? card(next) : newsOf(next, action) });
  };
}

export const rateOpponent = recordChange((tournament, { fixture, seat, positive }: ActionOf<"rate">) =>
  running.rate(tournament, fixture, seat, positive),
);

export const withdrawEntrant = recordChange(
  (tournament, { entrant }: ActionOf<"withdraw">) =>
    tournament.entrants[entrant]?.withdrawn ? refuse(STALE) : running.withdraw(tournament, entrant),
  ({ entrants }, { entrant }) => [
    { key: "TAVERN.Tournament.News.Withdraws", args: { seat: entrants[entrant]?.name ?? "" } },
  ],
);

export const startRound = recordChange(running.nextRound, ({ rounds, length }) => [
  { key: "TAVERN.Tournament.News.Round", args: { round: rounds.length, rounds: length } },
]);

export const overruleOutcome = recordChange((tournament, { fixture, outcome }: ActionOf<"outcome">) =>
  running.setOutcome(tournament, fixture, outcome),
);

export const awardBonus = recordChange((tournament, { entrant, bonus, given }: ActionOf<"award">) =>
  running.award(tournament, entrant, bonus, given),
);

export const finishTournament = recordChange(running.finish, (next) => podium(next, "TAVERN.Tournament.News.Finished"));

export const cancelTournament = recordChange(running.cancel, () => [{ key: "TAVERN.Tournament.News.Cancelled" }]);
