/** Where leagues and tournaments hook into play. */
import * as league from "../../competition/league/challenges.js";
import { playedIn } from "../../competition/played.js";
import * as tournament from "../../competition/tournament/running.js";
import type { Table } from "../../table/model/table.js";
import type { HostContext } from "../context.js";
import type { HostExtension } from "../extension.js";
import { payouts } from "./prize-money.js";
import {
  emptyOutbox,
  findCompetitionSlot,
  saveCompetition,
  slotsWithOutbox,
  type CompetitionChange,
} from "./save-competition.js";

/** Records a finished table's result in its league or tournament. The slot's `counted` list makes a repeat harmless. */
async function countResult(ctx: HostContext, { fixture, match, matchId, ending }: Table): Promise<void> {
  const indexed = fixture && findCompetitionSlot(ctx, fixture.competition);
  const competition = indexed?.slot.competition;
  if (!fixture || !match || !indexed || !competition || indexed.slot.counted.includes(matchId)) return;
  // A refunded match was never played, however it stood.
  const played =
    ending === "refund" ? { handsWon: [0, 0], diceRolled: [0, 0], net: match.net, cut: 0 } : playedIn(match);
  let change: CompetitionChange;
  if (competition.kind === "league") {
    const counted = league.countMatch(competition, fixture.key, played);
    change = { competition: counted.league, news: counted.news };
  } else {
    const [round = -1, index = -1] = fixture.key.split("-").map(Number);
    const counted = tournament.countMatch(competition, { round, match: index }, played, ctx.random);
    // Coin that reaches the pot after the end is paid straight out again.
    change = { competition: counted, entries: payouts(competition, counted, `late-${matchId}`) };
  }
  await saveCompetition(ctx, indexed, { counted: matchId }, change);
}

export function competitionExtension(ctx: HostContext): HostExtension {
  return {
    afterPayout: (table) => countResult(ctx, table),
    // What a competition has yet to enter in the ledger or post in chat.
    backlog: {
      isStoredIn: (key) => key.startsWith("competition"),
      isWaiting: () => slotsWithOutbox(ctx).length > 0,
      async finish() {
        for (const indexed of slotsWithOutbox(ctx)) await emptyOutbox(ctx, indexed);
      },
    },
  };
}
