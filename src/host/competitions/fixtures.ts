/** Fixtures: a competition's matches, played at a table or worked out at once without one. */
import { GAME, HANDS_TO_WIN, storablePortrait, type Competitor } from "../../competition/competitor.js";
import { playedIn, type Played } from "../../competition/played.js";
import { takeCut } from "../../engine/endings.js";
import type { Options } from "../../engine/options.js";
import { start } from "../../engine/start.js";
import { NO_ROLEPLAY } from "../../table/model/roleplay-state.js";
import { phaseOf, type Table } from "../../table/model/table.js";
import { usualNpcPurse } from "../../table/model/terms.js";
import type { SeatRequest } from "../../table/net/protocol.js";
import { liveTables } from "../../table/storage/competition-slots.js";
import { truncateName } from "../../util/truncate-name.js";
import { postInBackground, writeSlot, type HostContext } from "../context.js";
import { valueOrRefuse } from "../errors.js";
import { endNow } from "../lifecycle/gm-controls.js";
import { newMatchFields } from "../lifecycle/reset-table.js";
import { occupantFor, refreshSeats, requestFor, seatFor } from "../lifecycle/occupants.js";
import { nextNumber, removeTable, slotToUse } from "../lifecycle/table-slots.js";
import { settleIfOver } from "../money/payout.js";
import { requireWallet } from "../money/wallets.js";
import { createMatch, deal } from "../play/deal.js";
import { pendingCommit, playToEnd, profilesOf } from "../play/pending-commit.js";

/** Added to an NPC's purse: enough to buy four of the most expensive dice in a gold game. */
const COIN_FOR_DICE = 4200;

export interface Side extends Competitor {
  /** Whether an NPC pays from its own sheet. Unless this says, it does if the sheet covers the stake. */
  ownCoin?: boolean;
}

export interface FixtureSetup extends Pick<Table, "stake" | "money" | "coinage" | "cut"> {
  fixture: NonNullable<Table["fixture"]>;
  name: string;
  options: Options;
  sides: Side[];
}

export function competitorFor(ctx: HostContext, request: SeatRequest): Competitor {
  const occupant = occupantFor(ctx, request);
  const name = truncateName(occupant.name.trim()) || "?";
  return { ...occupant, name, img: storablePortrait(occupant.img), id: request.id };
}

/** The table that a match would be played at. Refused if a side cannot pay. */
export function tableFor(
  ctx: HostContext,
  { fixture, name, options, sides, stake, money, coinage, cut }: FixtureSetup,
): Table {
  const npcPurse = usualNpcPurse(stake) + COIN_FOR_DICE;
  const terms = { money, coinage, stake, npcPurse };
  requireWallet(ctx, terms);
  const seats = sides.map((side) => seatFor(ctx, terms, requestFor(ctx, side, side.ownCoin), true));
  const table: Table = {
    id: ctx.newId(),
    number: nextNumber(ctx),
    owner: null,
    fixture,
    seats,
    game: GAME,
    stake,
    options: { ...options, hands: HANDS_TO_WIN },
    money,
    coinage,
    house: { actor: null, name },
    cut,
    limit: null,
    npcPurse,
    clock: 0,
    roleplay: NO_ROLEPLAY,
    ...newMatchFields(ctx),
  };
  return { ...table, options: createMatch(ctx, refreshSeats(ctx, table)).options };
}

/** Opens, deals and announces a match's table, or finishes doing so. */
export async function openFixture(ctx: HostContext, fixtureSetup: FixtureSetup): Promise<void> {
  const [existing] = liveTables(ctx.cache.tables, fixtureSetup.fixture.competition, fixtureSetup.fixture.key);
  const table = existing ?? tableFor(ctx, fixtureSetup);
  if (!existing) await writeSlot(ctx, slotToUse(ctx), table);
  if (!table.match) await deal(ctx, table);
  postInBackground(ctx, ctx.chat.invite(ctx.cache.find(table.id) ?? table));
}

/** Refunds these matches if they are still being played, and counts them if they are over. */
export async function closeFixtureTables(ctx: HostContext, tables: Table[]): Promise<void> {
  for (const table of tables) {
    if (phaseOf(table) === "playing") await endNow(ctx, table, "refund");
    const now = ctx.cache.find(table.id) ?? table;
    await (now.match ? settleIfOver(ctx, now) : removeTable(ctx, now));
  }
}

interface HeadlessMatchSetup extends Pick<FixtureSetup, "stake" | "cut" | "options"> {
  sides: Competitor[];
  purses?: (number | null)[];
}

/** Plays a match between NPCs on the real rules and dice, with no table. */
export async function playHeadless(
  ctx: HostContext,
  { sides, stake, cut, options, purses }: HeadlessMatchSetup,
): Promise<Played> {
  const players = sides.map((side) => occupantFor(ctx, requestFor(ctx, side)));
  const setup = { game: GAME, seats: 2, stake, options: { ...options, hands: HANDS_TO_WIN }, purses };
  const pending = pendingCommit(valueOrRefuse(start(setup), []));
  await playToEnd(ctx, pending, profilesOf(players, true));
  return playedIn(takeCut(pending.match, cut));
}

/** Works through a list, telling whoever asked how far it has come and letting their browser draw in between. */
export async function forEachWithProgress<T>(
  ctx: HostContext,
  asker: string,
  competition: string,
  items: T[],
  work: (item: T) => Promise<void>,
): Promise<void> {
  for (const [done, item] of items.entries()) {
    ctx.bus.send([asker], { kind: "progress", competition, done, total: items.length });
    await new Promise<void>((resume) => ctx.clock.after(0, resume));
    await work(item);
  }
}
