/** What changed hands beside a finished match's pot: side bets and pledges. */
import type { Segment } from "../../engine/contracts/game-ui.js";
import type { LanguageKey } from "../../engine/language-key.js";
import { extraPledgesAt, winnerOf } from "../../table/roleplay/extra-pledges.js";
import type { MessageArgs } from "../../engine/message.js";
import type { Pledge } from "../../table/model/roleplay-state.js";
import { betNets, lostExtrasAt, lostStakesAt, type Forfeit } from "../../table/model/stakes.js";
import type { Table } from "../../table/model/table.js";
import { at } from "../../util/lists.js";
import { localize } from "../text/localize.js";
import { phrase, sentence, splitAgainstEnrichers } from "../text/messages.js";
import { signedMoney } from "../text/money.js";
import { trendOf, type Trend } from "./standings.js";

/** What the `tg-pledge` partial shows. */
export interface PledgeLine {
  phrase: Segment[];
  words: string[];
}

export interface SideStakeResults {
  bets: { phrase: Segment[]; net: string; coin: number; trend: Trend }[];
  forfeits: PledgeLine[];
}

/** By default the house is worded for the middle of a sentence. */
export function partiesTo({ from, to }: Forfeit, house: LanguageKey = "TAVERN.Roleplay.Pledge.House"): MessageArgs {
  return to.name === null ? { seat: from.name, otherKey: house } : { seat: from.name, other: to.name };
}

/** A pledge in words: an item with its count, or what was promised. */
export function pledgeLabel({ text, item, count }: Pledge): string {
  if (count !== undefined) return sentence({ key: "TAVERN.Roleplay.Pledge.Counted", args: { count, name: text } });
  return item === null ? text : sentence({ key: "TAVERN.Roleplay.Pledge.WholeStack", args: { name: text } });
}

export function describeForfeit(
  forfeit: Forfeit,
  key: LanguageKey = "TAVERN.Roleplay.Pledge.Owes",
  house?: LanguageKey,
): PledgeLine {
  return {
    phrase: phrase({ key, args: partiesTo(forfeit, house) }),
    words: splitAgainstEnrichers(pledgeLabel(forfeit)),
  };
}

/** Who has won each thing that an NPC added to the pot. */
function describeExtras(table: Table): PledgeLine[] {
  const kept = extraPledgesAt(table)
    .filter((pledge) => winnerOf(table, pledge) === pledge.owner)
    .map((pledge) => ({
      phrase: phrase({ key: "TAVERN.StepIn.Kept", args: { seat: pledge.owner } }, table),
      words: splitAgainstEnrichers(pledgeLabel(pledge)),
    }));
  return [
    ...lostExtrasAt(table).map((forfeit) => describeForfeit(forfeit, "TAVERN.StepIn.Won", "TAVERN.House")),
    ...kept,
  ];
}

export function sideStakeResults(table: Table): SideStakeResults {
  const bets = betNets(table).map((net, index): SideStakeResults["bets"][number] => {
    const { name, backs, amount } = at(table.sideshow.bets, index);
    const args = { seat: name, other: table.seats.findIndex(({ id }) => id === backs), coin: amount };
    return {
      phrase: phrase({ key: "TAVERN.Roleplay.Bet.Backed", args }, table),
      net: net === 0 ? localize("TAVERN.Roleplay.Bet.Returned") : signedMoney(net, table),
      coin: net,
      trend: trendOf(net),
    };
  });
  return {
    bets,
    forfeits: [...describeExtras(table), ...lostStakesAt(table).map((forfeit) => describeForfeit(forfeit))],
  };
}
