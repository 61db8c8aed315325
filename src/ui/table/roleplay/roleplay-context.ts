/** What cheating, side bets and pledges add to a table's window. */
import type { Segment } from "../../../engine/contracts/game-ui.js";
import { pledgeLabel, type PledgeLine } from "../../../foundry/chat/side-stake-results.js";
import { phrase, splitAgainstEnrichers } from "../../../foundry/text/messages.js";
import { openExtraPledges } from "../../../table/roleplay/extra-pledges.js";
import { phaseOf, type Table } from "../../../table/model/table.js";
import {
  describeCheatAttempts,
  describeVerdict,
  type CheatAttemptsContext,
  type VerdictContext,
} from "./accusation-panel.js";
import { describeCheatPanel, type CheatPanelContext } from "./cheat-panel.js";
import { describeCheckModifiers, type CheckModifiersContext } from "./check-modifiers.js";

interface BetLine {
  /** The id of the seat that the bet is on. */
  backs: string;
  phrase: Segment[];
  revocable: boolean;
}

type PledgeOffer = PledgeLine &
  Pick<Table["sideshow"]["offers"][number], "user" | "text" | "item" | "count"> & { isGM: boolean };

/** Most members are there only in the phases that show them. */
export interface RoleplayContext {
  bets?: BetLine[];
  pledges?: PledgeLine[];
  /** What NPCs have put in the pot, or at a finished table in that of the next game. */
  extras: PledgeLine[];
  offers?: PledgeOffer[];
  cheatPanel?: CheatPanelContext | undefined;
  checkModifiers?: CheckModifiersContext | undefined;
  verdict?: VerdictContext | undefined;
  /** For the GM's panel during the match. */
  cheatAttempts?: CheatAttemptsContext | false;
  /** The same list, beside the log once the match is over. */
  cheatReport?: CheatAttemptsContext | false;
}

function describeBets(table: Table): BetLine[] {
  return table.sideshow.bets.map(({ name, user, backs, amount }) => {
    const other = table.seats.findIndex(({ id }) => id === backs);
    return {
      backs,
      phrase: phrase({ key: "TAVERN.Roleplay.Bet.Line", args: { seat: name, other, coin: amount } }, table),
      revocable: user === game.user.id && !table.match,
    };
  });
}

function describePledges(table: Table): PledgeLine[] {
  return table.seats.flatMap(({ pledge }, seat) =>
    pledge
      ? {
          phrase: phrase({ key: "TAVERN.Roleplay.Pledge.Line", args: { seat } }, table),
          words: splitAgainstEnrichers(pledgeLabel(pledge)),
        }
      : [],
  );
}

function describeExtras(table: Table): PledgeLine[] {
  const key = phaseOf(table) === "over" ? "TAVERN.StepIn.AddedForNext" : "TAVERN.StepIn.Added";
  return openExtraPledges(table).map((pledge) => ({
    phrase: phrase({ key, args: { seat: pledge.owner } }, table),
    words: splitAgainstEnrichers(pledgeLabel(pledge)),
  }));
}

function describeOffers(table: Table): PledgeOffer[] {
  const { isGM, id: me } = game.user;
  return table.sideshow.offers
    .filter(({ user }) => isGM || user === me)
    .map(({ user, name, text, item, count }) => {
      const key = `TAVERN.Roleplay.Pledge.${item === null ? "OffersWords" : "OffersItem"}` as const;
      const words = splitAgainstEnrichers(pledgeLabel({ text, item, count }));
      return { user, text, item, count, phrase: phrase({ key, args: { seat: name } }), words, isGM };
    });
}

export function describeRoleplay(table: Table): RoleplayContext {
  const phase = phaseOf(table);
  const attempts = (): CheatAttemptsContext | false =>
    game.user.isGM && table.roleplay.cheats > 0 && describeCheatAttempts(table);
  const extras = describeExtras(table);
  if (phase === "over")
    return { extras, cheatReport: attempts(), cheatPanel: describeCheatPanel(table), verdict: describeVerdict(table) };
  const stakes = { bets: describeBets(table), pledges: describePledges(table), extras };
  if (phase === "gathering") return { ...stakes, offers: describeOffers(table) };
  return {
    ...stakes,
    cheatPanel: describeCheatPanel(table),
    verdict: describeVerdict(table),
    cheatAttempts: attempts(),
    checkModifiers: describeCheckModifiers(table),
  };
}
