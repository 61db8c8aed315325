/**
 * The `downtime` command. Its games are played outside the host's queue, so tables go on meanwhile. Nothing is stored
 * until its one ledger entry, and all that follows from that is safe to repeat.
 */
import { holderOf } from "../../money/holder.js";
import { readEntries, type Line, type NewEntry } from "../../table/ledger/ledger.js";
import type { CommandOf } from "../../table/net/protocol.js";
import { at } from "../../util/lists.js";
import { warnOnFailure, type HostContext } from "../context.js";
import { Deferred, Refused } from "../errors.js";
import { dueFor, payEnteredDues } from "../money/dues.js";
import { updateLedger } from "../money/ledger-writer.js";
import { requireTavern } from "../taverns/tavern-store.js";
import { announceDowntimes, updateDowntimeBars } from "./aftermath.js";
import { downtimeGames, lowestStake } from "./choose-table.js";
import { gatherCompany, houseHolderOf, purseIn, readPurses, type Company, type Purses } from "./company.js";
import { complicationOf } from "./complication.js";
import { DowntimePlay, type Standing } from "./play-days.js";

type Downtime = CommandOf<"downtime">;

function wasEntered(ctx: HostContext, { id }: Downtime): boolean {
  return readEntries(ctx.store).some((entry) => entry.id === id);
}

/** The purses to play with, in which the character's is no more than the budget. */
function startingPurses(ctx: HostContext, company: Company, { actor, budget }: Downtime): Purses {
  const { tavern, character } = company;
  const purses = readPurses(ctx, company);
  const [purseCoin, coin] = [purseIn(purses, actor), lowestStake(tavern)];
  if (downtimeGames(tavern).length === 0) throw new Refused("TAVERN.Downtime.Refused.NoGame", { tavern: tavern.name });
  if (budget < coin) throw new Refused("TAVERN.Downtime.Refused.LowBudget", { tavern: tavern.name, coin });
  if (purseCoin < coin) throw new Refused("TAVERN.Refused.CannotCoverStake", { seat: character.name, purseCoin, coin });
  return new Map(purses).set(actor, Math.min(budget, purseCoin));
}

/** The character's line comes first. The house's actor may be a regular too, and then has one line. */
function linesOf(company: Company, id: string, nets: Purses): Line[] {
  const { character, regulars, house } = company;
  const seats = [character, ...regulars].map((seat) => ({ name: seat.name, user: seat.user, holder: holderOf(seat) }));
  const box = { name: house.name, user: null, holder: houseHolderOf(company), role: "house" as const };
  const parties = seats.some(({ holder }) => holder === box.holder) ? seats : [...seats, box];
  const lines = parties.map((party, index): Line => {
    const net = purseIn(nets, party.holder);
    return { ...party, receipt: `${id}-${index}`, net, ...(index === 0 && net > 0 && { role: "winner" }) };
  });
  return lines.filter(({ net }, index) => index === 0 || net !== 0);
}

/** Purses may have changed during play. The downtime then ends after the last game that all of them can still pay for. */
function entryFor(
  ctx: HostContext,
  command: Downtime,
  company: Company,
  atStart: Purses,
  standings: Standing[],
): NewEntry {
  const { id, name, money, coinage } = company.tavern;
  if (standings.length === 0) throw new Refused("TAVERN.Downtime.Refused.NobodyPlays", { tavern: name });
  const tavern = requireTavern(ctx, id);
  const purses = readPurses(ctx, gatherCompany(ctx, tavern, command));
  const canPay = ([holder, net]: [string, number]): boolean =>
    net === 0 || (purses.get(holder) ?? -Infinity) + net >= 0;
  const games = standings.findLastIndex(({ nets }) => [...nets].every(canPay)) + 1;
  if (games === 0 || tavern.money !== money || tavern.coinage !== coinage)
    throw new Refused("TAVERN.Downtime.Refused.Changed");
  const last = at(standings, games - 1);
  const complication = complicationOf(company, atStart, last);
  const isCleanedOut = ([holder, net]: [string, number]): boolean =>
    net < 0 && purseIn(purses, holder) + net < lowestStake(tavern);
  const cleanedOut = [...last.nets].filter(isCleanedOut).map(([holder]) => holder);
  return {
    id: command.id,
    kind: "downtime",
    money,
    coinage,
    tavern: { id, name },
    days: command.days,
    played: { games, lastDay: last.day },
    ...(cleanedOut.length > 0 && { cleanedOut }),
    ...(complication && { complication }),
    lines: linesOf(company, command.id, last.nets),
  };
}

async function carryOut(ctx: HostContext): Promise<void> {
  await warnOnFailure(ctx, updateDowntimeBars(ctx));
  await payEnteredDues(ctx);
  announceDowntimes(ctx);
}

async function enter(ctx: HostContext, entry: NewEntry): Promise<void> {
  // Those who lost pay first.
  const add = entry.lines.toSorted((a, b) => a.net - b.net).flatMap((line) => dueFor(ctx, entry, line, "pending"));
  await updateLedger(ctx, { entry, add });
}

export async function runDowntime(ctx: HostContext, command: Downtime, sender: string): Promise<void> {
  if (wasEntered(ctx, command)) return carryOut(ctx);
  const company = gatherCompany(ctx, requireTavern(ctx, command.tavern), command);
  const purses = startingPurses(ctx, company, command);
  const play = new DowntimePlay(ctx, company, purses, command);
  throw new Deferred(play.playDays(sender), async () => {
    if (!wasEntered(ctx, command)) await enter(ctx, entryFor(ctx, command, company, purses, play.standings));
    await carryOut(ctx);
  });
}
