/** A vote for a rematch, and the proposed terms that it is for. */
import type { Segment } from "../../engine/contracts/game-ui.js";
import { gameName } from "../../foundry/text/game-text.js";
import { joinPhrases, phrase } from "../../foundry/text/messages.js";
import { lossTerm, optionTerms } from "../../foundry/text/table-terms.js";
import { proposalAt, withProposedTerms } from "../../table/model/proposal.js";
import type { Table } from "../../table/model/table.js";
import { inMatch, request } from "../framework/requests.js";

export function describeProposal(table: Table): Segment[] | undefined {
  const proposal = proposalAt(table);
  if (!proposal) return undefined;
  const next = withProposedTerms(table);
  const args = { seat: proposal.by, game: gameName(next), coin: next.stake };
  const hasNewOptions = JSON.stringify(next.options) !== JSON.stringify(table.options);
  const options = hasNewOptions ? optionTerms(next).map((text) => [{ text }]) : [];
  return joinPhrases([phrase({ key: "TAVERN.NextTerms.Proposal", args }, table), lossTerm(next), ...options]);
}

/** For a button that stands beside `describeProposal` of the same table. */
export function requestRematch(table: Table): Promise<boolean> {
  return request({ type: "rematch", ...inMatch(table), proposal: proposalAt(table)?.id });
}
