/** New terms that a player has proposed for the next game at a finished table. */
import { playableGame } from "../../engine/registry.js";
import type { Table } from "./table.js";

/** A proposal lapses once nobody wants the rematch. */
export function proposalAt({ proposal, seats }: Table): Table["proposal"] {
  return seats.some(({ after }) => after === "rematch") ? proposal : undefined;
}

/** The table on the terms that a vote for a rematch is for. */
export function withProposedTerms(table: Table): Table {
  const proposal = proposalAt(table);
  if (!proposal) return table;
  const { game, recipe } = playableGame(proposal.game) ?? table;
  return { ...table, game, recipe, stake: proposal.stake, options: proposal.options };
}

/** Whether a player who is seated here may propose terms. A GM needs no proposal. */
export function mayPropose({ tavern, owner }: Table, user: string): boolean {
  return tavern !== undefined || owner === user;
}
