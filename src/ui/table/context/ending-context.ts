import type { Result } from "../../../competition/tournament/points.js";
import type { Segment } from "../../../engine/contracts/game-ui.js";
import { sideStakeResults, type SideStakeResults } from "../../../foundry/chat/side-stake-results.js";
import { resultOf, type ResultRow } from "../../../foundry/chat/standings.js";
import { store } from "../../../foundry/ports/store.js";
import { phrase } from "../../../foundry/text/messages.js";
import { readEntries, undoId } from "../../../table/ledger/ledger.js";
import { mayPropose } from "../../../table/model/proposal.js";
import { isWilling, seatOfUser, type Table } from "../../../table/model/table.js";
import { wasThrownOut } from "../../../table/roleplay/accusations.js";
import { namesOf } from "../../shared/awaited.js";
import { describeProposal } from "../../shared/rematch-request.js";
import { itemsOwedAt } from "../roleplay/roleplay-actions.js";

/** A finished table. Each seat's net is shown at its seat. */
export interface EndingContext extends Partial<Result>, SideStakeResults {
  /** For the compact window, which has no seats. */
  ownNet: ResultRow | undefined;
  /** The match was a league's or a tournament's, so it has no rematch. */
  isFixture: boolean;
  undone: boolean;
  canRematch: boolean;
  canChange: boolean;
  proposal: Segment[] | undefined;
  /** This user is a GM, and items that were lost here have yet to move. */
  handOver: boolean;
  /** The id of this user's seat, if they can leave it. */
  leaving: string | undefined;
  sittingOut: Segment[] | false;
}

export function describeEnding(table: Table): EndingContext {
  const { isGM, id } = game.user;
  const seat = seatOfUser(table, id);
  const mine = table.seats[seat ?? -1];
  const result = resultOf(table);
  const isFixture = table.fixture !== null;
  const mayPlay = seat !== undefined && !wasThrownOut(table, seat);
  const mayVote = mayPlay && mine?.after !== "rematch";
  const out = table.seats.filter((one) => !isWilling(one));
  return {
    ...result,
    ...sideStakeResults(table),
    ownNet: result?.standings.find((row) => row.seat === seat),
    isFixture,
    undone: readEntries(store, 1).some((entry) => entry.id === undoId(table.matchId)),
    canRematch: !isFixture && !table.sideshow.hearing && (isGM || mayVote),
    canChange: !isFixture && !table.sideshow.hearing && (isGM || (mayPlay && mayPropose(table, id))),
    proposal: describeProposal(table),
    handOver: isGM && itemsOwedAt(table).length > 0,
    leaving: !isFixture && !isGM && mine?.after !== "leave" ? mine?.id : undefined,
    sittingOut:
      !isFixture && out.length > 0 && phrase({ key: "TAVERN.Result.SittingOut", args: { seat: namesOf(out) } }),
  };
}
