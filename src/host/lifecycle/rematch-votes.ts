/** A player's vote for a rematch, on the terms that stand or on new ones that they propose. */
import { proposalAt, withProposedTerms } from "../../table/model/proposal.js";
import { type Seat, type Table } from "../../table/model/table.js";
import type { CommandOf } from "../../table/net/protocol.js";
import { at } from "../../util/lists.js";
import type { HostContext } from "../context.js";
import { Refused } from "../errors.js";
import { createMatch } from "../play/deal.js";
import { tableForNextMatch, withChanges } from "./reset-table.js";

function hasSameTerms(one: Table, other: Table): boolean {
  const hasSameOptions = Object.entries(one.options).every(([name, value]) => other.options[name] === value);
  return one.game === other.game && one.stake === other.stake && hasSameOptions;
}

/** The table with this seat's vote. New terms clear the earlier votes, and a vote for terms since replaced is refused. */
export function withVote(ctx: HostContext, table: Table, index: number, command: CommandOf<"rematch">): Table {
  const standing = proposalAt(table);
  const asked = command.changes && withChanges(ctx, table, command.changes);
  const vote = (seats: Seat[]): Seat[] => seats.with(index, { ...at(seats, index), after: "rematch" });
  if (!asked && command.proposal !== standing?.id) throw new Refused("TAVERN.NextTerms.Refused.Changed");
  if (!asked || hasSameTerms(asked, withProposedTerms(table)))
    return { ...table, proposal: standing, seats: vote(table.seats) };
  const { game, stake, options } = asked;
  const proposal = { id: ctx.newId(), by: index, ...(game !== table.game && { game }), stake, options };
  const undecided = table.seats.map((seat) => (seat.after === "rematch" ? { ...seat, after: undefined } : seat));
  return { ...table, proposal, seats: vote(undecided) };
}

/** Terms are proposed only if they can be dealt, and never as a way to leave another player out. */
export async function requireFairProposal(ctx: HostContext, voted: Table, next: Table): Promise<void> {
  const unchanged = await tableForNextMatch(ctx, voted, { changes: {} });
  const leftOut = unchanged.seats.find(
    (seat) => seat.user !== null && next.seats.every(({ user }) => user !== seat.user),
  );
  if (leftOut) throw new Refused("TAVERN.NextTerms.Refused.CannotCover", { seat: leftOut.name, coin: next.stake });
  createMatch(ctx, next);
}
